import { randomUUID } from 'node:crypto'
import { ObjectId } from 'mongodb'
import { after, SECOND } from '@/domain/clinic-time'
import { CURRENCY } from '@/domain/money/paise'
import { refusals } from '@/domain/refusals'
import { appointmentOf } from '@/server/appointments/change-by-patient'
import { readFeeRequest } from '@/server/appointments/fee-request'
import { claimOrdering, currentOrder } from '@/server/booking/hold-seat'
import { checkOrders, checkOrdersIfDue } from '@/server/booking/razorpay/check-orders'
import { awaitOrder, placeOrder } from '@/server/booking/razorpay/place-order'
import { requireBooking } from '@/server/booking/read-booking'
import type { StoredCheckout } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'

/** Records a press on the booking's one checkout. Null if there is nothing to pay. */
function recordPress(deps: Deps, token: string) {
  const { db, settings } = deps
  return inTransaction(db, async (session) => {
    const appointment = await appointmentOf(deps, token, session)
    const earlier = await db.checkouts.findOne({ token }, { session })
    const request = await readFeeRequest(deps, appointment)
    if (!request || (earlier?.awaitsFee && earlier.debited)) return null

    const now = deps.now()
    const { orders = [], payments = [] } = earlier ?? {}
    const checkout: StoredCheckout = {
      ...{ _id: new ObjectId(), sessionId: randomUUID(), token, currency: CURRENCY },
      ...{ details: null, visitor: null, payments, createdAt: now },
      ...earlier,
      ...(!earlier?.awaitsFee && { awaitsFee: true, debited: false, attemptUnderWay: false }),
      appointment: appointment._id,
      // An earlier fee, since refunded, has used its order up.
      orders: orders.map((order) =>
        payments.some(({ orderId }) => orderId === order.orderId)
          ? { ...order, unpayable: true }
          : order,
      ),
      // A second order beside a payment under way could take the fee twice.
      amount: earlier?.awaitsFee && earlier.attemptUnderWay ? earlier.amount : request.amount,
      presses: (earlier?.presses ?? 0) + 1,
      heldSince: now,
      holdExpiresAt: after(now, settings.HOLD_SECONDS * SECOND),
      ...{ checkAt: now, lookups: 0, nextLookupAt: null, updatedAt: now },
    }
    const mustOrder = claimOrdering(checkout, now)
    await db.checkouts.replaceOne({ _id: checkout._id }, checkout, { upsert: true, session })
    return { checkout, mustOrder }
  })
}

/** A press of Pay on a patient's own link. Gives the order, or null if Checkout must not open. */
export async function startFeePayment(deps: Deps, token: string) {
  const known = await deps.db.checkouts.findOne({ token })
  // Another tab or phone may have paid without our having heard.
  if (known?.awaitsFee && !(await checkOrders(deps, known))) throw refusals.orderFailed()
  const press = await recordPress(deps, token)
  if (!press) return null

  const checkout = await (press.mustOrder ? placeOrder : awaitOrder)(deps, press.checkout)
  const order = checkout && currentOrder(checkout)
  if (!order) throw refusals.orderFailed()
  return {
    orderId: order.orderId,
    amount: order.amount,
    currency: checkout.currency,
    keyId: deps.settings.RAZORPAY_KEY_ID,
    holdSeconds: deps.settings.HOLD_SECONDS,
  }
}

/** The booking, after asking Razorpay about a payment whose tab may have died. */
export async function recallFeePayment(deps: Deps, token: string) {
  const known = await deps.db.checkouts.findOne({ token, awaitsFee: true })
  if (known) await checkOrdersIfDue(deps, known)
  return requireBooking(deps, token)
}
