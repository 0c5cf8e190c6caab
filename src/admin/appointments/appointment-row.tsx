import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import type { DeskAppointment } from '@/domain/appointments/desk'
import { amountHeld, FEE_STATES, isRefunding } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'
import { formatPhone } from '@/server/phone'
import { AppointmentActions } from './appointment-actions'
import { shownStatus, VisitBadge } from './visit-badge'

function money({ fee, paidAtDesk, status, state }: DeskAppointment) {
  const online =
    fee &&
    (fee.state === 'booked'
      ? `${formatPaise(amountHeld(fee))} paid online`
      : `${formatPaise(fee.amount)}: ${FEE_STATES[fee.state].toLowerCase()}`)
  const due =
    (status === 'confirmed' || status === 'completed') &&
    state !== 'closed' &&
    !paidAtDesk &&
    (!fee || isRefunding(fee.state))
  return [online, paidAtDesk > 0 && `${formatPaise(paidAtDesk)} paid at the desk`, due && 'Fee due']
    .filter(Boolean)
    .join(' · ')
}

export function AppointmentRow({
  appointment,
  place,
  children,
  below,
}: {
  appointment: DeskAppointment
  place: 'day' | 'calls' | 'attention'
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
        {children && <p>{children}</p>}
        <p>{[service, withWhom, money(appointment)].filter(Boolean).join(' · ')}</p>
        {appointment.needsNewLink && appointment.state === 'upcoming' && (
          <p className="mistake">
            Their details were corrected, so the old link no longer works. WhatsApp them the new
            one.
          </p>
        )}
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
