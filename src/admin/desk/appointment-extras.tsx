import { Link } from '@payloadcms/ui'
import type { Payload, PayloadRequest } from 'payload'
import { cache } from 'react'
import { ActionButton } from '@/admin/action-button'
import { StatusCell } from '@/admin/cells'
import { whatsAppLink } from '@/domain/clinic'
import { formatListDay } from '@/domain/clinic-time'
import type { AbandonedPayment, Appointment } from '@/payload-types'
import { readClinic } from '@/server/clinic/read-clinic'
import { depsFor } from '@/server/deps'
import { toDeskAppointment } from '@/server/desk/to-desk-appointment'
import { AppointmentActions } from './appointment-actions'

const clinicOf = cache((payload: Payload) => readClinic(depsFor(payload)))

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

export async function FollowUpCell({
  rowData: { id, phone, fullName, followUp, retargeted },
  payload,
}: {
  rowData: AbandonedPayment
  payload: Payload
}) {
  if (!followUp) return <span className="quiet">Do not contact</span>
  const clinic = await clinicOf(payload)
  const message = `Hello ${fullName}, this is ${clinic.name}. Your booking was not finished. May we help you find a time?`
  return (
    <div className="actions">
      <a href={`tel:${phone}`}>Call</a>
      <a href={whatsAppLink(phone, message)} target="_blank" rel="noreferrer">
        WhatsApp
      </a>
      <ActionButton
        pressed={!!retargeted}
        calls={[
          { method: 'PATCH', path: `abandoned-payments/${id}`, data: { retargeted: !retargeted } },
        ]}
        done="Saved"
      >
        Followed up
      </ActionButton>
    </div>
  )
}
