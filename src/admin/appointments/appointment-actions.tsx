'use client'

import { Link } from '@payloadcms/ui'
import { ActionButton } from '@/admin/action-button'
import { callRest } from '@/admin/use-action'
import type { AppointmentStatus } from '@/domain/appointments/appointment'
import { CENTRE_METHODS, type DeskAppointment } from '@/domain/appointments/desk'
import { amountHeld, type FeeChoice } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'
import { Popup } from '@/admin/desk/popup'
import { QuickForm } from './quick-form'

interface Props {
  appointment: DeskAppointment
  onDone?: () => void
}

const change = ({ id, revision }: DeskAppointment, data: object) => [
  { method: 'PATCH', path: `appointments/${id}`, data: { ...data, revision } },
]

function SetStatus({
  appointment,
  status,
  feeChoice,
  label,
  onDone,
}: Props & { status: AppointmentStatus; feeChoice?: FeeChoice; label: string }) {
  if (appointment.status === status) return null
  return (
    <ActionButton
      calls={change(appointment, { status, feeChoice })}
      ask={feeChoice === 'refund' ? `${label}? A refund cannot be undone.` : undefined}
      done={`Appointment status updated to ${status}`}
      failed="Failed to update appointment status"
      onDone={onDone}
    >
      {label}
    </ActionButton>
  )
}

function Mark({
  appointment,
  mark,
  label,
}: Props & { mark: 'reconfirmed' | 'arrived'; label: string }) {
  const marked = appointment[mark]
  return (
    <ActionButton
      pressed={marked}
      calls={change(appointment, { [`${mark}At`]: marked ? null : 'now' })}
      done={marked ? `No longer marked ${mark}` : `Marked ${mark}`}
    >
      {label}
    </ActionButton>
  )
}

function RecordPayment({ appointment }: Props) {
  const { id, revision, atCentre, fullName } = appointment
  const save = ({ rupees, method }: Record<string, unknown>) =>
    callRest('PATCH', `appointments/${id}`, {
      revision,
      amountAtCentre: Math.round(Number(rupees) * 100),
      methodAtCentre: method,
    })
  return (
    <Popup label="Payment" title={`Paid at the centre by ${fullName}`}>
      {(close) => (
        <QuickForm
          label="Save"
          done="Payment recorded"
          failed="Failed to record the payment"
          save={save}
          onDone={close}
        >
          <label>
            Amount (₹)
            <input
              name="rupees"
              type="number"
              min={0}
              step="0.01"
              required
              defaultValue={atCentre ? atCentre.amount / 100 : ''}
            />
          </label>
          <label>
            Method
            <select name="method" defaultValue={atCentre?.method}>
              {Object.entries(CENTRE_METHODS).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        </QuickForm>
      )}
    </Popup>
  )
}

function MoreActions({ appointment, onDone }: Props) {
  const { id, fee, whatsApp, status } = appointment
  const held = amountHeld(fee) > 0 ? formatPaise(amountHeld(fee)) : null
  const common = { appointment, onDone }
  const remove = (label: string, query = '') => (
    <ActionButton
      className="danger"
      ask="Delete this appointment?"
      calls={[{ method: 'DELETE', path: `appointments/${id}${query}` }]}
      done="Appointment deleted"
      failed="Failed to delete appointment"
    >
      {label}
    </ActionButton>
  )
  return (
    <>
      <div className="actions">
        <Link href={`/admin/collections/appointments/${id}`} prefetch={false}>
          Move or edit
        </Link>
        <Link href={`/admin/collections/appointments/create?from=${id}`} prefetch={false}>
          Book next visit
        </Link>
        {status === 'confirmed' && (
          <a href={whatsApp.reminder} target="_blank" rel="noreferrer">
            WhatsApp a reminder
          </a>
        )}
      </div>
      <h4>Status</h4>
      <div className="actions">
        <SetStatus {...common} status="confirmed" label="Confirmed" />
        <SetStatus {...common} status="completed" label="Completed" />
        <SetStatus {...common} status="no-show" label="No-show" />
        {held && (
          <SetStatus
            {...common}
            status="cancelled"
            feeChoice="refund"
            label={`Cancel and refund ${held}`}
          />
        )}
        <SetStatus
          {...common}
          status="cancelled"
          feeChoice="keep"
          label={held ? `Cancel and keep ${held}` : 'Cancel'}
        />
      </div>
      <h4>Delete</h4>
      <div className="actions">
        {held && remove(`Delete and refund ${held}`, '?feeChoice=refund')}
        {remove(held ? `Delete and keep ${held}` : 'Delete', '?feeChoice=keep')}
      </div>
    </>
  )
}

/** `place` picks the buttons that are one press away; the rest are under More. */
export function AppointmentActions({
  appointment,
  place,
}: Props & { place: 'day' | 'calls' | 'attention' | 'list' }) {
  const { phone, whatsApp, status, fullName, arrived } = appointment
  // One that needs attention may be confirmed on paper only.
  const confirmed = status === 'confirmed' && place !== 'attention'
  return (
    <div className="actions">
      {place !== 'list' && phone && (
        <>
          <a href={`tel:${phone}`}>Call</a>
          <a
            href={confirmed ? whatsApp.confirmation : whatsApp.plain}
            target="_blank"
            rel="noreferrer"
          >
            WhatsApp
          </a>
          {confirmed && !arrived && (
            <Mark appointment={appointment} mark="reconfirmed" label="Reconfirmed" />
          )}
        </>
      )}
      {place === 'day' && confirmed && (
        <Mark appointment={appointment} mark="arrived" label="Arrived" />
      )}
      {place !== 'calls' && confirmed && (
        <SetStatus appointment={appointment} status="completed" label="Completed" />
      )}
      {place === 'day' && (confirmed || status === 'completed') && (
        <RecordPayment appointment={appointment} />
      )}
      <Popup label="More" title={fullName}>
        {(close) => <MoreActions appointment={appointment} onDone={close} />}
      </Popup>
    </div>
  )
}
