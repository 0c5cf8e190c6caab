import { ORDER_FAILED, type BookingForm } from '@/domain/booking/booking-form'
import { checkoutStatus } from '@/domain/booking/checkout-status'
import { Refusal } from '@/domain/errors'
import type { StoredCheckout, Visitor } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { spend } from '@/server/limits'
import { checkOrders } from './check-orders'
import { offeringNearest, requireOfferedSlot } from '@/server/schedule/refuse-slot'
import { checkDetails } from './check-details'
import { countNewForm } from './count-new-form'
import { currentOrder, holdCeiling, holdSeat } from './hold-seat'
import { awaitOrder, placeOrder } from './place-order'
import { readBooking } from './read-booking'

const orderFailed = () => new Refusal('BAD_GATEWAY', ORDER_FAILED)

async function describeStart(deps: Deps, checkout: StoredCheckout | null) {
  const order = checkout && currentOrder(checkout)
  if (!checkout || !order) throw orderFailed()
  const booking = checkout.appointment
    ? ((await readBooking(deps, checkout.token))?.status ?? 'cancelled')
    : null
  return {
    token: checkout.token,
    orderId: order.orderId,
    amount: order.amount,
    currency: checkout.currency,
    keyId: deps.settings.RAZORPAY_KEY_ID,
    holdExpiresAt: checkout.holdExpiresAt,
    /** The same, for a browser whose clock is wrong. */
    holdSeconds: Math.round((checkout.holdExpiresAt.getTime() - deps.now().getTime()) / 1000),
    /** Anything but 'unpaid' means that Checkout must not open. */
    status: booking ?? (checkoutStatus(checkout) === 'debited' ? 'confirming' : 'unpaid'),
    press: checkout.presses,
  } as const
}

/** A press of Pay: holds the seat and gives the order to pay, or the booking if this form has paid. */
export async function startBooking(deps: Deps, form: BookingForm, visitor: Visitor) {
  const { sessionId } = form
  const details = checkDetails(form)

  const known = await deps.db.checkouts.findOne({ sessionId })
  if (known) {
    // The form may have paid without our having heard; it must not be offered a second payment.
    const checkout = known.appointment ? known : await checkOrders(deps, known)
    if (!checkout) throw orderFailed()
    if (checkout.appointment) return describeStart(deps, checkout)
    if (deps.now() >= holdCeiling(deps, checkout.heldSince))
      await spend(deps.db, 'newForm', visitor.key)
  } else {
    await countNewForm(deps, sessionId, visitor)
  }

  const offer = await requireOfferedSlot(deps, form)
  const { checkout, mustOrder } = await holdSeat(deps, {
    sessionId,
    details,
    visitor,
    ...offer,
  }).catch(offeringNearest(deps, form))
  return describeStart(deps, await (mustOrder ? placeOrder : awaitOrder)(deps, checkout))
}
