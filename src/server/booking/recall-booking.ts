import { isAppointment, type Remembered } from '@/domain/booking/booking-view'
import { slotStart } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import type { RememberedTokens } from '@/server/http/booking-cookies'
import { checkOrders } from './check-orders'
import { readBooking } from './read-booking'

/** What a browser that comes (back) to the form was doing. Razorpay is asked first: its tab may have died mid-payment. */
export async function recallBooking(deps: Deps, tokens: RememberedTokens): Promise<Remembered> {
  const known = tokens.checkout ? await deps.db.checkouts.findOne({ token: tokens.checkout }) : null
  if (known) {
    const checkout = known.appointment ? known : await checkOrders(deps, known)
    const { details, sessionId, token } = checkout ?? known
    if (details) {
      const unknown = !checkout || checkout.attemptUnderWay
      return {
        kind: unknown ? 'confirming' : 'unpaid',
        form: { ...details, sessionId },
        debited: !!(checkout ?? known).debited,
      }
    }
    if (await readBooking(deps, token)) return { kind: 'paid' }
  }

  const last = await readBooking(deps, tokens.booking)
  if (last?.status === 'pending') return { kind: 'pending', date: last.date, time: last.time }
  const upcoming = last?.status === 'confirmed' && slotStart(last) > deps.now()
  return upcoming ? { kind: 'booked', date: last.date, time: last.time } : { kind: 'nothing' }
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
