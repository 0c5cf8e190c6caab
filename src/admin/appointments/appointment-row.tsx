import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { StatusCell } from '@/admin/cells'
import { CENTRE_METHODS, type DeskAppointment } from '@/domain/appointments/desk'
import { amountHeld, FEE_STATES, isRefunding } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'
import { formatPhone } from '@/server/phone'
import { AppointmentActions } from './appointment-actions'

function money({ fee, atCentre, status }: DeskAppointment) {
  const online =
    fee &&
    (fee.state === 'booked'
      ? `${formatPaise(amountHeld(fee))} paid online`
      : `${formatPaise(fee.amount)}: ${FEE_STATES[fee.state].toLowerCase()}`)
  const due =
    (status === 'confirmed' || status === 'completed') &&
    !atCentre &&
    (!fee || isRefunding(fee.state))
  return [
    online,
    atCentre && `${formatPaise(atCentre.amount)} by ${CENTRE_METHODS[atCentre.method]}`,
    due && 'Fee due',
  ]
    .filter(Boolean)
    .join(' · ')
}

export function AppointmentRow({
  appointment,
  place,
  children,
}: {
  appointment: DeskAppointment
  place: 'day' | 'calls' | 'attention'
  children?: ReactNode
}) {
  const { id, fullName, status, service, phone, reference, notes, womanPractitioner } = appointment
  return (
    <article className="desk-row" data-status={status} aria-label={fullName}>
      <div>
        <p>
          <Link
            href={`/admin/collections/appointments/${id}`}
            prefetch={false}
            className="desk-row__name"
          >
            <bdi>{fullName}</bdi>
          </Link>{' '}
          <StatusCell cellData={status} />
        </p>
        {children && <p>{children}</p>}
        <p>
          {[service, womanPractitioner && 'Woman practitioner', money(appointment)]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <p className="quiet">
          {formatPhone(phone)} · {reference}
        </p>
        {notes && (
          <p className="notes-panel" dir="auto">
            {notes}
          </p>
        )}
      </div>
      <AppointmentActions appointment={appointment} place={place} />
    </article>
  )
}
