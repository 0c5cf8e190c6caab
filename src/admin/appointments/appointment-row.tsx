import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { PatientAlert } from '@/admin/patients/patient-alert'
import { describeMoney, type DeskAppointment } from '@/domain/appointments/desk'
import { formatPhone } from '@/server/phone'
import { AppointmentActions } from './appointment-actions'
import { NewLinkNote, NoEmailNote, shownStatus, VisitBadge } from './visit-badge'

export function AppointmentRow({
  appointment,
  place,
  children,
  below,
}: {
  appointment: DeskAppointment
  place: 'calls' | 'attention'
  children?: ReactNode
  below?: ReactNode
}) {
  const { id, fullName, service, phone, reference, notes, withWhom } = appointment
  return (
    <article className="desk-row" data-status={shownStatus(appointment)} aria-label={fullName}>
      <div>
        <p>
          <Link
            href={`/admin/collections/appointments/${id}`}
            prefetch={false}
            className="desk-row__name"
          >
            <bdi>{fullName}</bdi>
          </Link>{' '}
          <VisitBadge {...appointment} />
        </p>
        <PatientAlert alert={appointment.alert} />
        {children && <p>{children}</p>}
        <p>{[service, withWhom, describeMoney(appointment)].filter(Boolean).join(' · ')}</p>
        <NewLinkNote {...appointment} />
        <NoEmailNote {...appointment} />
        <p className="quiet">
          {formatPhone(phone)} · {reference}
        </p>
        {notes && (
          <p className="notes-panel" dir="auto">
            {notes}
          </p>
        )}
        {below}
      </div>
      <AppointmentActions appointment={appointment} place={place} />
    </article>
  )
}
