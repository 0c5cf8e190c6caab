import { isAwaited } from '@/domain/appointments/visit-state'
import { isAppointment, type BookingView, type Remembered } from '@/domain/booking/booking-view'
import { checkoutStatus } from '@/domain/booking/checkout-status'
import type { StoredCheckout } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import type { RememberedTokens } from '@/server/http/booking-cookies'
import { checkOrdersIfDue } from './razorpay/check-orders'
import { readBooking } from './read-booking'

const NOTHING: Remembered = { kind: 'nothing' }

/** Null for a booking that is cancelled or over: the form has no reason to speak of it. */
function rememberVisit(booking: BookingView | null, seen: boolean): Remembered | null {
  if (!booking || !isAppointment(booking) || !isAwaited(booking.state)) return null
  const { state, reference, fullName, service, date, time } = booking
  const standing = state === 'pending' || state === 'closed' ? state : 'booked'
  return { kind: seen ? standing : 'paid', state, reference, fullName, service, date, time }
}

/** Razorpay is asked first, because the form's tab may have died mid-payment. */
async function recallCheckout(
  deps: Deps,
  known: StoredCheckout,
  { bookings }: RememberedTokens,
): Promise<Remembered | null> {
  const checked = known.details ? await checkOrdersIfDue(deps, known) : known
  const checkout = checked ?? known
  const { details, sessionId, token } = checkout
  const status = checkoutStatus(checkout)
  if (status === 'refunding') return { kind: 'refunding' }
  if (!details) return rememberVisit(await readBooking(deps, token), bookings.includes(token))
  return {
    kind: checked && status === 'unpaid' ? 'unpaid' : 'confirming',
    form: { ...details, sessionId },
    debited: status === 'debited',
  }
}

/** What became of one form. A tab asks this way, since another tab may have changed the cookies. */
export async function recallForm(deps: Deps, sessionId: string, tokens: RememberedTokens) {
  const checkout = await deps.db.checkouts.findOne({ sessionId })
  const remembered = checkout && (await recallCheckout(deps, checkout, tokens))
  return { token: checkout?.token, remembered: remembered ?? NOTHING }
}

/** What a browser that comes (back) to the form was doing; else its booking that most needs a word. */
export async function recallBooking(deps: Deps, tokens: RememberedTokens): Promise<Remembered> {
  const known = tokens.checkout ? await deps.db.checkouts.findOne({ token: tokens.checkout }) : null
  const unfinished = known && (await recallCheckout(deps, known, tokens))
  if (unfinished) return unfinished

  const bookings = await Promise.all(tokens.bookings.map((token) => readBooking(deps, token)))
  const awaited = bookings.flatMap((booking) => rememberVisit(booking, true) ?? [])
  return awaited.find(({ kind }) => kind !== 'booked') ?? awaited[0] ?? NOTHING
}

export async function isRefundingCheckout({ db }: Deps, { checkout: token }: RememberedTokens) {
  const checkout = token ? await db.checkouts.findOne({ token }) : null
  return !!checkout && checkoutStatus(checkout) === 'refunding'
}

/** One of this browser's bookings: that of `reference`, else the one being paid for, else the last. */
export async function recallOutcome(deps: Deps, tokens: RememberedTokens, reference?: string) {
  for (const token of [tokens.checkout, ...tokens.bookings]) {
    const booking = await readBooking(deps, token)
    if (!token || !booking) continue
    const wanted = isAppointment(booking)
      ? !reference || booking.reference === reference
      : !reference && booking.status === 'confirming'
    if (wanted) return { token, booking }
  }
  return null
}

export async function recallAppointment(deps: Deps, tokens: RememberedTokens, reference?: string) {
  const outcome = await recallOutcome(deps, tokens, reference)
  return outcome && deps.db.appointments.findOne({ token: outcome.token })
}
