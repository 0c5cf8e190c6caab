import { type BookingDetails, type BookingForm } from '@/domain/booking/booking-form'
import { isAwaited } from '@/domain/appointments/visit-state'
import { isAppointment, isSameVisit } from '@/domain/booking/booking-view'
import { checkoutStatus } from '@/domain/booking/checkout-status'
import type { Arrival } from '@/domain/booking/origin'
import { refusals } from '@/domain/refusals'
import type { StoredCheckout, Visitor } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { spend } from '@/server/limits'
import { checkOrders } from './razorpay/check-orders'
import { offeringNearest, requireOfferedSlot } from '@/server/schedule/refuse-slot'
import { requireOfferedService } from '@/server/schedule/require-service'
import { bookWithoutFee } from './book-checkout'
import { checkDetails } from './check-details'
import { countNewForm } from './count-new-form'
import { currentOrder, holdCeiling, holdSeat, isOver } from './hold-seat'
import { awaitOrder, placeOrder } from './razorpay/place-order'
import { readBooking } from './read-booking'

async function describeStart(deps: Deps, checkout: StoredCheckout | null, details: BookingDetails) {
  if (!checkout) throw refusals.orderFailed()
  const over = isOver(checkout)
  const order = currentOrder(checkout)
  if (!order && !over) throw refusals.orderFailed()
  const booking = over ? await readBooking(deps, checkout.token) : null
  const booked =
    !!booking && isAppointment(booking) && isAwaited(booking.state) && isSameVisit(booking, details)
  const unfinished = checkoutStatus(checkout) === 'debited' ? 'confirming' : 'unpaid'
  return {
    token: checkout.token,
    /** Empty when the fee is ₹0. */
    orderId: order?.orderId ?? '',
    amount: checkout.amount,
    currency: checkout.currency,
    keyId: deps.settings.RAZORPAY_KEY_ID,
    holdExpiresAt: checkout.holdExpiresAt,
    /** The same, for a browser whose clock is wrong. */
    holdSeconds: Math.round((checkout.holdExpiresAt.getTime() - deps.now().getTime()) / 1000),
    /** Anything but 'unpaid' means that Checkout must not open. */
    status: over ? (booking?.status ?? 'cancelled') : unfinished,
    /** The form was used up by something other than these details, which need a new `sessionId`. */
    spent: over && !booked,
    press: checkout.presses,
  } as const
}

/** A press of Pay: holds the seat and gives the order to pay, or the booking if this form has paid or there is no fee. */
export async function startBooking(
  deps: Deps,
  form: BookingForm & { tab?: string; origin?: Arrival },
  visitor: Visitor,
) {
  const { sessionId, tab, origin } = form
  const details = await checkDetails(deps, form)

  const known = await deps.db.checkouts.findOne({ sessionId })
  if (known) {
    // The form may have paid without our having heard; it must not be offered a second payment.
    const checkout = isOver(known) ? known : await checkOrders(deps, known)
    if (!checkout) throw refusals.orderFailed()
    if (isOver(checkout)) return describeStart(deps, checkout, details)
    // A slow patient can hold again without retyping, counted as a new form.
    if (deps.now() >= holdCeiling(deps, checkout.heldSince))
      await spend(deps.db, 'newForm', visitor.key)
  } else {
    await countNewForm(deps, sessionId, visitor)
  }

  await requireOfferedService(deps, details.service)
  const diary = await requireOfferedSlot(deps, form)
  const { checkout, mustOrder } = await holdSeat(deps, {
    sessionId,
    tab,
    origin,
    details,
    visitor,
    diary,
    isFirst: !known,
  }).catch(offeringNearest(deps, form))
  if (!mustOrder) return describeStart(deps, await awaitOrder(deps, checkout), details)
  const started =
    checkout.amount > 0
      ? await placeOrder(deps, checkout)
      : await bookWithoutFee(deps, checkout, visitor).catch(offeringNearest(deps, form))
  return describeStart(deps, started, details)
}
