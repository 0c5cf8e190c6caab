'use client'

import { Link } from '@payloadcms/ui'
import { ActionButton } from '@/admin/action-button'
import { Popup } from '@/admin/desk/popup'
import { DeskPayments } from '@/admin/money/desk-payments'
import { RefundButton } from '@/admin/money/fee-buttons'
import { PatientAlert } from '@/admin/patients/patient-alert'
import { FeeRequestPanel } from '@/admin/money/fee-request'
import { PatientLink } from '@/admin/patients/patient-link'
import type { AppointmentStatus } from '@/domain/appointments/appointment'
import type { DeskAppointment } from '@/domain/appointments/desk'
import { amountHeld, type FeeChoice } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'
import { useMay } from '@/admin/use-may'
import { handlesMoney, isAdmin } from '@/domain/staff/roles'
import { changeOf } from './change-of'

interface Props {
  appointment: DeskAppointment
  onDone?: () => void
}

/** Added to the question before a visit with an advance is cancelled or deleted. */
function aboutAdvance({ paidAtDesk, status, bill }: DeskAppointment) {
  if (bill) return ` Bill ${bill.number} stands until an admin voids it.`
  return paidAtDesk > 0 && status !== 'cancelled'
    ? ` The ${formatPaise(paidAtDesk)} paid at the desk goes under Needs attention, to hand back or keep.`
    : ''
}

function SetStatus({
  appointment,
  status,
  feeChoice,
  label,
  onDone,
}: Props & { status: AppointmentStatus; feeChoice?: FeeChoice; label: string }) {
  if (appointment.status === status) return null
  const warning =
    (feeChoice === 'refund' ? ' A refund cannot be undone.' : '') +
    (status === 'cancelled' ? aboutAdvance(appointment) : '')
  return (
    <ActionButton
      calls={changeOf(appointment, { status, feeChoice })}
      ask={warning && `${label}?${warning}`}
      done={`Appointment status updated to ${status}`}
      failed="Failed to update appointment status"
      onDone={onDone}
    >
      {label}
    </ActionButton>
  )
}

export function Mark({
  appointment,
  mark,
  label,
}: Props & { mark: 'reconfirmed' | 'arrived'; label: string }) {
  const marked = appointment[mark]
  return (
    <ActionButton
      pressed={marked}
      calls={changeOf(appointment, { [`${mark}At`]: marked ? null : 'now' })}
      done={marked ? `No longer marked ${mark}` : `Marked ${mark}`}
    >
      {label}
    </ActionButton>
  )
}

export function ToldButton({ appointment: { id, untold, date, time } }: Props) {
  return (
    untold && (
      <ActionButton
        calls={[{ method: 'POST', path: 'appointments/told', data: { id, untold, date, time } }]}
        done="Marked as told"
      >
        Told them
      </ActionButton>
    )
  )
}

/** With `onMove`, the visit is moved in a dialog and not in its form. */
export function MoreActions({ appointment, onDone, onMove }: Props & { onMove?: () => void }) {
  const { id, fee, whatsApp, status } = appointment
  const [cashier, admin] = [useMay(handlesMoney), useMay(isAdmin)]
  // A practitioner's cancellation leaves the fee under Needs attention.
  const held = cashier && amountHeld(fee) > 0 ? formatPaise(amountHeld(fee)) : null
  const common = { appointment, onDone }
  const remove = (label: string, query = '') => (
    <ActionButton
      className="danger"
      ask={`Delete this appointment?${aboutAdvance(appointment)}`}
      calls={[{ method: 'DELETE', path: `appointments/${id}${query}` }]}
      done="Appointment deleted"
      failed="Failed to delete appointment"
      onDone={onDone}
    >
      {label}
    </ActionButton>
  )
  return (
    <>
      <div className="actions">
        {onMove && (
          <button type="button" onClick={onMove}>
            Move
          </button>
        )}
        <Link href={`/admin/collections/appointments/${id}`} prefetch={false}>
          {onMove ? 'Edit' : 'Move or edit'}
        </Link>
        <Link href={`/admin/collections/appointments/create?from=${id}`} prefetch={false}>
          Book next visit
        </Link>
        {appointment.patient && <PatientLink id={appointment.patient}>Patient’s page</PatientLink>}
        {whatsApp.reminder && (
          <a href={whatsApp.reminder} target="_blank" rel="noreferrer">
            WhatsApp a reminder
          </a>
        )}
      </div>
      <FeeRequestPanel appointment={appointment} />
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
          feeChoice={cashier ? 'keep' : undefined}
          label={held ? `Cancel and keep ${held}` : 'Cancel'}
        />
        {fee && held && (status === 'cancelled' || status === 'no-show') && (
          <RefundButton paymentId={fee.paymentId} amount={amountHeld(fee)} onDone={onDone} />
        )}
      </div>
      {admin && !appointment.bill && (
        <>
          <h4>Delete</h4>
          <div className="actions">
            {held && remove(`Delete and refund ${held}`, '?feeChoice=refund')}
            {remove(held ? `Delete and keep ${held}` : 'Delete', '?feeChoice=keep')}
          </div>
        </>
      )}
    </>
  )
}

/** `place` picks the buttons that are one press away; the rest are under More. */
export function AppointmentActions({
  appointment,
  place,
}: Props & { place: 'calls' | 'attention' | 'list' }) {
  const { id, phone, whatsApp, status, state, fullName, paidAtDesk, untold } = appointment
  const cashier = useMay(handlesMoney)
  const confirmed = status === 'confirmed' && state !== 'closed' && place !== 'attention'
  return (
    <div className="actions">
      {place !== 'list' && phone && (
        <>
          <a href={`tel:${phone}`}>Call</a>
          <a href={whatsApp.message} target="_blank" rel="noreferrer">
            WhatsApp
          </a>
          <ToldButton appointment={appointment} />
          {confirmed && state === 'upcoming' && !untold && (
            <Mark appointment={appointment} mark="reconfirmed" label="Reconfirmed" />
          )}
        </>
      )}
      {place !== 'calls' && confirmed && (
        <SetStatus appointment={appointment} status="completed" label="Completed" />
      )}
      {cashier && paidAtDesk > 0 && (
        <DeskPayments appointmentId={id} title={`Paid at the desk by ${fullName}`} />
      )}
      <Popup label="More" title={fullName}>
        {(close) => (
          <>
            <PatientAlert alert={appointment.alert} />
            <MoreActions appointment={appointment} onDone={close} />
          </>
        )}
      </Popup>
    </div>
  )
}
