import type { BookingView, ManagedBooking } from '@/domain/booking/booking-view'
import { refusals } from '@/domain/refusals'
import { checkoutStatus } from '@/domain/booking/checkout-status'
import type { Deps } from '@/server/deps'
import { readViews } from '@/server/appointments/read-views'
import { readFormProgress } from '@/server/screening/read-states'
import { openFeeRequest } from '@/domain/money/fee-request'
import type { StoredAppointment, StoredCheckout } from '@/server/db/documents'

/** What only the checkout knows: how a requested fee is coming along, and payments beside the fee. */
function withCheckout(
  booking: ManagedBooking,
  appointment: StoredAppointment,
  checkout: StoredCheckout | null,
): ManagedBooking {
  const request = openFeeRequest(appointment, booking.state)
  const unfinished = checkout?.awaitsFee && checkout.attemptUnderWay ? 'attempting' : 'unpaid'
  const progress = checkout?.awaitsFee && checkout.debited ? 'debited' : unfinished
  const otherPayments = (checkout?.payments ?? [])
    .filter(({ paymentId }) => paymentId !== appointment.paymentId)
    .map(({ paymentId: id, amount, state }) => ({ id, amount, state }))
  return {
    ...booking,
    ...(request && { feeRequest: { ...request, progress } }),
    ...(otherPayments.length > 0 && { otherPayments }),
  }
}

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
    return {
      ...withCheckout(toView(appointment), appointment, checkout),
      ...(healthForm && { healthForm }),
    }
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
