import type { StoredCheckout } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { logFailure } from '@/server/logging'
import { settle } from './settle'

/** Asks Razorpay what became of a checkout's orders, and settles what was captured. Null if it cannot be asked. */
export async function checkOrders(
  deps: Deps,
  checkout: StoredCheckout,
): Promise<StoredCheckout | null> {
  const lists = await Promise.all(
    checkout.orders.map(({ orderId }) => deps.gateway.paymentsOf(orderId)),
  ).catch((error: unknown) => {
    logFailure(deps, 'An order could not be checked', error)
  })
  if (!lists) return null

  const payments = lists.flat()
  for (const payment of payments) await settle(deps, payment)

  const debited = payments.some(({ status }) => status === 'authorized' || status === 'captured')
  const attemptUnderWay = debited || payments.some(({ status }) => status === 'created')
  const { _id } = checkout
  await deps.db.checkouts.updateOne(
    { _id, appointment: { $exists: false } },
    { $set: { attemptUnderWay, debited } },
  )
  return deps.db.checkouts.findOne({ _id })
}

/** The patient's bank has paid, and the capture is awaited. */
export async function noteDebit({ db, now }: Deps, orderId: string) {
  await db.checkouts.updateOne(
    { 'orders.orderId': orderId, appointment: { $exists: false } },
    { $set: { attemptUnderWay: true, debited: true, checkAt: now() } },
  )
}
