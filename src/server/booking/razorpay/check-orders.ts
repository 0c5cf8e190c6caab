import { randomInt } from 'node:crypto'
import { after, MINUTE, SECOND } from '@/domain/clinic-time'
import { isRefunding } from '@/domain/money/fee'
import type { StoredCheckout } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { isGatewayError } from '@/server/gateways/razorpay'
import type { Payment } from '@/server/gateways/razorpay-entities'
import { logFailure } from '@/server/logging'
import { settle } from './settle'

/** Razorpay captures by itself within seconds, but rarely does not. */
const CAPTURE_AFTER = 2 * MINUTE
/** How often a browser may have Razorpay asked, after each press of Pay, before it has to wait. */
const FREE_LOOKUPS = 4
const LONGEST_WAIT = 30 * SECOND

/** The checkouts whose payment is still to come. */
const UNSETTLED = { $or: [{ appointment: { $exists: false } }, { awaitsFee: true }] }

/** Asks Razorpay what became of a checkout's orders, and settles what was captured. Null if it cannot be asked. */
export async function checkOrders(
  deps: Deps,
  { _id, orders, payments: ledger, uncaptured, lookupFailed }: StoredCheckout,
): Promise<StoredCheckout | null> {
  const { checkouts } = deps.db
  const lists = await Promise.all(
    orders.map(({ orderId }) => deps.gateway.paymentsOf(orderId)),
  ).catch((error: unknown) => {
    logFailure(deps, 'An order could not be checked', error)
  })
  if (!!lookupFailed !== !lists)
    await checkouts.updateOne({ _id }, { $set: { lookupFailed: !lists } })
  if (!lists) return null

  const payments = lists.flatMap((list) => list ?? [])
  for (const payment of payments) await settle(deps, payment)

  const authorized = payments.find(({ status }) => status === 'authorized')
  if (authorized?.id !== uncaptured?.paymentId) {
    const waiting = authorized && {
      paymentId: authorized.id,
      amount: authorized.amount,
      since: deps.now(),
    }
    await checkouts.updateOne({ _id }, { $set: { uncaptured: waiting ?? null } })
  }

  // A fee can be asked for again, while the payment of an earlier one is still being refunded.
  const isSpent = ({ id, status }: Payment) =>
    status === 'refunded' ||
    ledger.some((entry) => entry.paymentId === id && isRefunding(entry.state))
  const debited =
    !!authorized || payments.some((each) => each.status === 'captured' && !isSpent(each))
  const attemptUnderWay = debited || payments.some(({ status }) => status === 'created')
  // Checkout refuses an order of other keys, and one whose payment was refunded.
  const unpayable = orders.map((_, index): [string, boolean] => [
    `orders.${index}.unpayable`,
    lists[index]?.some(isSpent) ?? true,
  ])
  await checkouts.updateOne(
    { _id, ...UNSETTLED },
    { $set: { attemptUnderWay, debited, ...Object.fromEntries(unpayable) } },
  )
  return checkouts.findOne({ _id })
}

/**
 * `checkOrders` for a browser that polls, returns or closes Checkout. It backs off exponentially,
 * with jitter, and answers meanwhile with what is stored. A press of Pay must use `checkOrders`.
 */
export async function checkOrdersIfDue(deps: Deps, checkout: StoredCheckout) {
  const now = deps.now()
  const lookups = (checkout.lookups ?? 0) + 1
  const wait = Math.min(2 ** (lookups - FREE_LOOKUPS) * SECOND, LONGEST_WAIT)
  const nextLookupAt = lookups < FREE_LOOKUPS ? null : after(now, wait + randomInt(SECOND))
  const claimed = await deps.db.checkouts.findOneAndUpdate(
    { _id: checkout._id, nextLookupAt: { $not: { $gt: now } } },
    { $set: { nextLookupAt }, $inc: { lookups: 1 } },
  )
  if (claimed) return checkOrders(deps, claimed)
  return checkout.lookupFailed ? null : checkout
}

async function capture(deps: Deps, paymentId: string): Promise<Payment> {
  const payment = await deps.gateway.fetchPayment(paymentId)
  return payment.status === 'authorized' ? deps.gateway.capture(payment) : payment
}

/** Captures a payment that Razorpay has left authorised. One that resists goes under Needs attention. */
export async function captureIfOverdue(deps: Deps, { _id, uncaptured }: StoredCheckout) {
  if (!uncaptured || deps.now() < after(uncaptured.since, CAPTURE_AFTER)) return
  try {
    await settle(deps, await capture(deps, uncaptured.paymentId))
  } catch (error) {
    if (!isGatewayError(error)) throw error
    await deps.db.checkouts.updateOne(
      { _id, 'uncaptured.paymentId': uncaptured.paymentId },
      { $set: { 'uncaptured.problem': error.message } },
    )
  }
}

/** The patient's bank has paid, and the capture is awaited. */
export async function noteDebit({ db, now }: Deps, orderId: string) {
  await db.checkouts.updateOne(
    { 'orders.orderId': orderId, ...UNSETTLED },
    { $set: { attemptUnderWay: true, debited: true, checkAt: now() } },
  )
}
