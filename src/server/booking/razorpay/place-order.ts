import { setTimeout as sleep } from 'node:timers/promises'
import type { StoredCheckout } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { logFailure } from '@/server/logging'
import { currentOrder } from '@/server/booking/hold-seat'
import { recordAbandonedCheckout } from '@/server/booking/record-abandonment'

/** Creates the checkout's order, and gives the checkout. If Razorpay gives none, nothing can be paid, so the seat is freed. */
export async function placeOrder(deps: Deps, { _id, amount, presses }: StoredCheckout) {
  const { db, gateway } = deps
  const orderId = await gateway
    .createOrder(amount, `${_id.toHexString()}-${presses}`)
    .catch((error: unknown) => {
      logFailure(deps, 'An order was not created', error)
    })
  if (orderId) {
    return db.checkouts.findOneAndUpdate(
      { _id },
      { $push: { orders: { orderId, amount } }, $set: { orderingUntil: null } },
      { returnDocument: 'after' },
    )
  }
  return inTransaction(db, async (session) => {
    const checkout = await db.checkouts.findOneAndUpdate(
      { _id },
      { $set: { orderingUntil: null } },
      { session },
    )
    if (!checkout || currentOrder(checkout)) return checkout
    await db.seats.deleteOne({ checkout: _id }, { session })
    await recordAbandonedCheckout(deps, session, checkout, 'technical_error')
    return checkout
  })
}

/** The checkout once its order is there, or once whichever press was creating it has given up. */
export async function awaitOrder({ db, now }: Deps, { _id }: StoredCheckout) {
  for (let polls = 0; ; polls++) {
    const checkout = await db.checkouts.findOne({ _id })
    if (!checkout?.orderingUntil || checkout.orderingUntil <= now() || polls === 70) return checkout
    await sleep(100)
  }
}
