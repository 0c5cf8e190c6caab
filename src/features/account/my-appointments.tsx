import { CalendarDays } from 'lucide-react'
import type { VisitState } from '@/domain/appointments/visit-state'
import { describePlace, goesOnAfter } from '@/domain/courses/course'
import { managePath, type AppointmentView } from '@/domain/booking/booking-view'
import { formatDay, formatTime } from '@/domain/clinic-time'
import { button } from '@/ui/controls/button'
import { Notice } from '@/ui/controls/notice'
import { ReloadWhenStale } from '@/ui/controls/reload-when-stale'
import { OutcomeFrame } from '@/ui/layout/outcome-frame'
import { SignOutButton } from './sign-out-button'

type OwnBooking = AppointmentView & { upcoming: boolean }

const STATES: Record<VisitState, string> = {
  pending: 'Needs a new time',
  upcoming: 'Confirmed',
  closed: 'Clinic closed: needs a new time',
  started: 'Now',
  past: 'Past',
  cancelled: 'Cancelled',
}

function label({ state, status }: OwnBooking) {
  if (status === 'no-show') return 'Missed'
  return status === 'completed' ? 'Completed' : STATES[state]
}

function Bookings({ title, bookings }: { title: string; bookings: OwnBooking[] }) {
  if (bookings.length === 0) return null
  return (
    <section aria-label={title}>
      <h2 className="text-2xl">{title}</h2>
      <ul className="divide-y divide-line">
        {bookings.map((booking) => (
          <li
            key={booking.reference}
            className="flex flex-wrap items-center justify-between gap-3 py-4"
          >
            <div className="min-w-0 leading-snug">
              <p className="eyebrow">{label(booking)}</p>
              <p className="font-semibold">
                {formatDay(booking.date)} {booking.date.slice(0, 4)} at {formatTime(booking.time)}
              </p>
              <p className="wrap-anywhere text-muted">
                <bdi>{booking.fullName}</bdi>, {booking.service}
              </p>
              <p className="text-sm wrap-anywhere text-muted">
                {booking.minutes} minutes{booking.withWhom && ` · ${booking.withWhom}`}
                {booking.course && ` · ${describePlace(booking.course)}`}
              </p>
            </div>
            <div className="flex gap-2">
              <a
                href={managePath(booking.reference)}
                className={button(booking.upcoming ? 'primary' : 'outline', 'px-5!')}
              >
                {booking.upcoming ? 'Manage' : 'Details'}
              </a>
              {!goesOnAfter(booking.course) && (
                <a
                  href={`/booking?again=${booking.reference}`}
                  className={button('outline', 'px-5!')}
                >
                  Book again
                </a>
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  )
}

interface MyAppointmentsProps {
  email: string
  bookings: OwnBooking[]
  /** A sign-in link, perhaps someone else's, was refused just now. */
  linkFailed: boolean
}

export function MyAppointments({ email, bookings, linkFailed }: MyAppointmentsProps) {
  return (
    <OutcomeFrame
      icon={<CalendarDays size={26} />}
      title="My Appointments"
      lead={<span className="wrap-anywhere">Everything booked with {email}.</span>}
    >
      <ReloadWhenStale />
      {linkFailed && (
        <Notice role="alert" tone="trouble" className="wrap-anywhere">
          <p>
            <strong>That link has been used or is too old.</strong> This browser is still signed in
            as {email}. If that is not you, sign out and ask for a new link.
          </p>
          <SignOutButton />
        </Notice>
      )}
      {bookings.length === 0 && <p>There is no booking under this address.</p>}
      <Bookings
        title="Coming up"
        bookings={bookings.filter(({ upcoming }) => upcoming).reverse()}
      />
      <Bookings
        title="Past and cancelled"
        bookings={bookings.filter(({ upcoming }) => !upcoming)}
      />
      {!linkFailed && <SignOutButton />}
    </OutcomeFrame>
  )
}
