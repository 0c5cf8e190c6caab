import { CalendarDays } from 'lucide-react'
import type { AppointmentStatus } from '@/domain/appointments/appointment'
import type { AppointmentView } from '@/domain/booking/booking-view'
import { formatSlot } from '@/domain/clinic-time'
import { manageLink } from '@/domain/messages/mail'
import { button } from '@/ui/controls/button'
import { OutcomeFrame } from '@/ui/layout/outcome-frame'
import { SignOutButton } from './sign-out-button'

type OwnBooking = AppointmentView & { token: string; upcoming: boolean }

const STATUSES: Record<AppointmentStatus, string> = {
  pending: 'Needs a new time',
  confirmed: 'Confirmed',
  completed: 'Completed',
  cancelled: 'Cancelled',
  'no-show': 'Missed',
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
              <p className="eyebrow">{STATUSES[booking.status]}</p>
              <p className="font-semibold">{formatSlot(booking)}</p>
              <p className="wrap-anywhere text-muted">
                <bdi>{booking.fullName}</bdi>, {booking.service}
              </p>
            </div>
            <div className="flex gap-2">
              <a
                href={manageLink('', booking.token)}
                className={button(booking.upcoming ? 'primary' : 'outline', 'px-5!')}
              >
                {booking.upcoming ? 'Manage' : 'Details'}
              </a>
              <a
                href={`/booking?again=${booking.reference}`}
                className={button('outline', 'px-5!')}
              >
                Book again
              </a>
            </div>
          </li>
        ))}
      </ul>
    </section>
  )
}

export function MyAppointments({ email, bookings }: { email: string; bookings: OwnBooking[] }) {
  return (
    <OutcomeFrame
      icon={<CalendarDays size={26} />}
      title="My Appointments"
      lead={<span className="wrap-anywhere">Everything booked with {email}.</span>}
    >
      {bookings.length === 0 && <p>There is no booking under this address.</p>}
      <Bookings
        title="Coming up"
        bookings={bookings.filter(({ upcoming }) => upcoming).reverse()}
      />
      <Bookings
        title="Past and cancelled"
        bookings={bookings.filter(({ upcoming }) => !upcoming)}
      />
      <SignOutButton />
    </OutcomeFrame>
  )
}
