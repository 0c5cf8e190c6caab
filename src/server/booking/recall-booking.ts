import { isAppointment, type Remembered } from '@/domain/booking/booking-view'
import { checkoutStatus } from '@/domain/booking/checkout-status'
import type { Deps } from '@/server/deps'
import type { RememberedTokens } from '@/server/http/booking-cookies'
import { checkOrdersIfDue } from './check-orders'
import { readBooking } from './read-booking'

/** What a browser that comes (back) to the form was doing. Razorpay is asked first: its tab may have died mid-payment. */
export async function recallBooking(deps: Deps, tokens: RememberedTokens): Promise<Remembered> {
  const known = tokens.checkout ? await deps.db.checkouts.findOne({ token: tokens.checkout }) : null
  if (known) {
    const checkout = known.details ? await checkOrdersIfDue(deps, known) : known
    const { details, sessionId, token } = checkout ?? known
    if (details) {
      const status = checkoutStatus(checkout ?? known)
      return {
        kind: checkout && status === 'unpaid' ? 'unpaid' : 'confirming',
        form: { ...details, sessionId },
        debited: status === 'debited',
      }
    }
    if (await readBooking(deps, token)) return { kind: 'paid' }
  }

  const last = await readBooking(deps, tokens.booking)
  if (!last || !isAppointment(last)) return { kind: 'nothing' }
  const { state, date, time } = last
  if (state === 'pending' || state === 'closed') return { kind: state, date, time }
  return state === 'upcoming' ? { kind: 'booked', date, time } : { kind: 'nothing' }
}

/** The booking that the confirmation screen shows: the one being paid for, else the last one made. */
export async function recallOutcome(deps: Deps, tokens: RememberedTokens) {
  for (const token of [tokens.checkout, tokens.booking]) {
    const booking = await readBooking(deps, token)
    if (token && booking && (isAppointment(booking) || booking.status === 'confirming'))
      return { token, booking }
  }
  return null
}
