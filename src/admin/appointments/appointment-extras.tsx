import { Link } from '@payloadcms/ui'
import type { Payload, PayloadRequest } from 'payload'
import { ActionButton } from '@/admin/action-button'
import { StatusCell } from '@/admin/cells'
import { formatListDay } from '@/domain/clinic-time'
import type { Appointment } from '@/payload-types'
import { toDeskAppointment } from '@/server/desk/to-desk-appointment'
import { AppointmentActions } from './appointment-actions'
import { clinicOf } from '@/admin/desk/clinic-of'

export async function AppointmentActionsCell({
  rowData,
  payload,
}: {
  rowData: Appointment
  payload: Payload
}) {
  return (
    <AppointmentActions
      appointment={toDeskAppointment(rowData, await clinicOf(payload))}
      place="list"
    />
  )
}

/** Under the appointment's form: ways to reach the patient, and that phone's other visits. */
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
  const { phone, whatsApp } = toDeskAppointment(stored, await clinicOf(payload))
  const { docs } = await payload.find({
    collection: 'appointments',
    where: { phone: { equals: phone }, id: { not_equals: stored.id } },
    limit: 20,
    pagination: false,
    depth: 0,
  })

  return (
    <section className="desk-section">
      <div className="actions">
        <a href={`tel:${phone}`}>Call</a>
        <a href={whatsApp.plain} target="_blank" rel="noreferrer">
          WhatsApp the link
        </a>
        <ActionButton
          calls={[{ method: 'POST', path: 'appointments/resend', data: { id } }]}
          done="The confirmation is on its way to the saved address"
        >
          Resend the e-mail
        </ActionButton>
        <a href={`/admin/collections/appointments/create?from=${stored.id}`}>Book next visit</a>
      </div>
      <h4>Other visits with this phone</h4>
      {docs.length === 0 && <p className="quiet">None.</p>}
      {docs.map((visit) => (
        <p key={visit.id}>
          <Link href={`/admin/collections/appointments/${visit.id}`} prefetch={false}>
            {formatListDay(visit.date)}
          </Link>{' '}
          · <bdi>{visit.fullName}</bdi> · {visit.service} <StatusCell cellData={visit.status} />
        </p>
      ))}
    </section>
  )
}
