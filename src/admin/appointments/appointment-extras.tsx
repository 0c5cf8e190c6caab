import { Link } from '@payloadcms/ui'
import { ObjectId } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { cache } from 'react'
import { BillButton } from '@/admin/bills/bill-panel'
import { WhenSaved } from '@/admin/courses/when-saved'
import { clinicOf } from '@/admin/desk/clinic-of'
import { RefreshAfterSave } from '@/admin/refresh-after-save'
import { MessageButton } from '@/admin/messages/over-limit'
import { VisitMessages } from '@/admin/messages/visit-messages'
import { FeeRequestPanel } from '@/admin/money/fee-request'
import { describeMoney, takesPlace } from '@/domain/appointments/desk'
import { getsMessages } from '@/domain/appointments/untold'
import { isAwaited } from '@/domain/appointments/visit-state'
import { formatListDay } from '@/domain/clinic-time'
import { describeDeskPayment } from '@/domain/money/desk-payment'
import type { Appointment } from '@/payload-types'
import { depsFor } from '@/server/deps'
import { toDeskAppointment } from '@/server/desk/to-desk-appointment'
import { readDeskPayments } from '@/server/money/desk-payments'
import { readBilling } from '@/server/money/bills/read-dues'
import { readWholeCalendar } from '@/server/schedule/read-schedule'
import { handlesMoney } from '@/domain/staff/roles'
import { AppointmentActions } from './appointment-actions'
import { NoEmailNote, VisitBadge } from './visit-badge'

/** One lookup for all the rows of a list. */
const forDesk = cache(async (payload: Payload) => {
  const deps = depsFor(payload)
  const [clinic, calendar] = await Promise.all([clinicOf(payload), readWholeCalendar(deps.db)])
  return (row: Appointment) => toDeskAppointment(row, calendar.stateOf(row, deps.now()), clinic)
})

/** Payload also renders a field's cell for the edit view, with no row. */
interface CellProps {
  rowData?: Appointment
  payload: Payload
}

export const VisitStatusCell = async ({ rowData, payload }: CellProps) =>
  rowData?.date && <VisitBadge {...(await forDesk(payload))(rowData)} />

export const AppointmentActionsCell = async ({ rowData, payload }: CellProps) =>
  rowData?.date && (
    <AppointmentActions appointment={(await forDesk(payload))(rowData)} place="list" />
  )

/** Under the appointment's form: ways to reach the patient, desk payments, and that phone's other visits. */
export async function PatientPanel({ id, req }: { id?: string; req: PayloadRequest }) {
  const { payload } = req
  // Any staff member can ask Payload to render any collection's fields, so the rules apply here too.
  const stored = id
    ? await payload.findByID({
        collection: 'appointments',
        id,
        depth: 0,
        disableErrors: true,
        overrideAccess: false,
        user: req.user,
      })
    : null
  if (!stored?.phone) return null
  const [toDesk, payments, others] = await Promise.all([
    forDesk(payload),
    readDeskPayments(depsFor(payload), [new ObjectId(stored.id)]),
    payload.find({
      collection: 'appointments',
      where: { phone: { equals: stored.phone }, id: { not_equals: stored.id } },
      limit: 20,
      pagination: false,
      depth: 0,
    }),
  ])
  const cashier = handlesMoney(req.user)
  const plain = toDesk(stored)
  const shown = cashier ? (await readBilling(depsFor(payload), [plain]))(plain) : plain
  const { phone, whatsApp, state, email, byWhatsApp, untold } = shown
  const { whatsAppConsent } = await clinicOf(payload)

  return (
    <section className="desk-section">
      {/* For the health form's panel too, which is not there until a service has a form. */}
      <RefreshAfterSave
        of={['fullName', 'phone', 'email', 'patient', 'service', 'date', 'time', 'status']}
      />
      {state === 'closed' && (
        <p className="desk-note mistake">
          The clinic is now closed at this time. Move or cancel it.
        </p>
      )}
      <NoEmailNote {...{ email, byWhatsApp, state, untold }} />
      <div className="actions">
        <a href={`tel:${phone}`}>Call</a>
        <a href={whatsApp.message} target="_blank" rel="noreferrer">
          WhatsApp the link
        </a>
        {isAwaited(state) && getsMessages(shown) && (
          <MessageButton
            to={{ id: shown.id, email, byWhatsApp }}
            calls={[{ method: 'POST', path: 'appointments/resend', data: { id } }]}
            sent={
              byWhatsApp
                ? 'The confirmation is on its way'
                : 'The e-mail is on its way to the saved address'
            }
          >
            {byWhatsApp ? 'Resend the confirmation' : 'Resend the e-mail'}
          </MessageButton>
        )}
        <a href={`/admin/collections/appointments/create?from=${stored.id}`}>Book next visit</a>
      </div>
      <FeeRequestPanel appointment={shown} />
      {whatsAppConsent && <VisitMessages id={shown.id} />}
      {cashier && (
        <>
          <h4>Money</h4>
          <WhenSaved>
            <span>{describeMoney(shown)}</span>
            {(shown.bill || (takesPlace(shown) && shown.patient)) && (
              <BillButton
                about={{ appointment: shown.id }}
                label="Bill"
                title={`Bill for ${shown.fullName}`}
              />
            )}
          </WhenSaved>
          <h4>Paid at the desk</h4>
          {payments.map((payment) => (
            <p key={payment._id.toHexString()}>{describeDeskPayment(payment)}</p>
          ))}
        </>
      )}
      <p className="quiet">
        {cashier && payments.length === 0 && 'Nothing. '}
        <Link href={`/admin?date=${stored.date}`} prefetch={false}>
          Open its day
        </Link>
      </p>
      <h4>Other visits with this phone</h4>
      {others.docs.length === 0 && <p className="quiet">None.</p>}
      {others.docs.map(toDesk).map((visit) => (
        <p key={visit.id}>
          <Link href={`/admin/collections/appointments/${visit.id}`} prefetch={false}>
            {formatListDay(visit.date)}
          </Link>{' '}
          · <bdi>{visit.fullName}</bdi> · {visit.service} <VisitBadge {...visit} />
        </p>
      ))}
    </section>
  )
}
