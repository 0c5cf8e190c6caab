import type { BookingView } from '@/domain/booking/booking-view'
import { refusals } from '@/domain/refusals'
import { checkoutStatus } from '@/domain/booking/checkout-status'
import type { Deps } from '@/server/deps'
import { readViews } from '@/server/appointments/read-views'
import { readFormProgress } from '@/server/screening/read-states'

export async function readBooking(
  deps: Deps,
  token: string | undefined,
): Promise<BookingView | null> {
  if (!token) return null
  // The checkout first: a settle between the two reads then shows as its appointment.
  const checkout = await deps.db.checkouts.findOne({ token })
  const appointment = await deps.db.appointments.findOne({ token })
  if (appointment) {
    const [toView, healthForm] = await Promise.all([
      readViews(deps, [appointment]),
      readFormProgress(deps, appointment),
    ])
    return { ...toView(appointment), ...(healthForm && { healthForm }) }
  }
  if (!checkout?.details) return null
  const { fullName, service, date, time } = checkout.details
  return {
    status: checkoutStatus(checkout) === 'unpaid' ? 'unpaid' : 'confirming',
    fullName,
    service,
    date,
    time,
  }
}

export async function requireBooking(deps: Deps, token: string) {
  const booking = await readBooking(deps, token)
  if (!booking) throw refusals.bookingNotFound()
  return booking
}
