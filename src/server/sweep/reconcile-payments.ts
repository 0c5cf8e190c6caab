import { ObjectId } from 'mongodb'
import { after, DAY, HOUR } from '@/domain/clinic-time'
import { newToken } from '@/server/appointments/identifiers'
import type { Deps } from '@/server/deps'
import type { Payment } from '@/server/gateways/razorpay-entities'
import { checkEarlierFee } from '@/server/import/earlier-fees'
import { logFailure } from '@/server/logging'
import { recordDispute } from '@/server/money/disputes'
import { findLedgerEntry } from '@/server/money/ledger'
import { ledgerEntry, settle } from '@/server/booking/razorpay/settle'

/** Longer than a late authorisation can take, since Razorpay lists a payment by when it began. */
const LOOK_BACK = 6 * DAY

/** A ledger row of its own for a capture that came through no checkout of ours. */
async function listAsUnmatched({ db, now }: Deps, payment: Payment) {
  const { amount, currency } = payment
  const [heldSince, holdExpiresAt, createdAt, updatedAt] = [now(), now(), now(), now()]
  await db.checkouts.updateOne(
    { sessionId: payment.id },
    {
      $setOnInsert: {
        ...{
          _id: new ObjectId(),
          token: newToken(),
          amount,
          currency,
          heldSince,
          holdExpiresAt,
          createdAt,
          updatedAt,
        },
        ...{ details: null, visitor: null, presses: 0, orders: [] },
        payments: [ledgerEntry(payment, 'unmatched', now())],
      },
    },
    { upsert: true },
  )
}

async function reconcile(deps: Deps, payment: Payment) {
  const { db } = deps
  const { entry } = (await findLedgerEntry(deps, payment.id)) ?? {}
  if (entry) {
    if ((payment.amount_refunded ?? 0) === (entry.refundedAmount ?? 0)) return
    await db.checkouts.updateOne(
      { 'payments.paymentId': payment.id },
      { $set: { refundAt: deps.now() } },
    )
  } else if (payment.status === 'captured') {
    await settle(deps, payment)
    await checkEarlierFee(deps, payment.id)
    if (!(await findLedgerEntry(deps, payment.id))) await listAsUnmatched(deps, payment)
  } else if (payment.status === 'authorized' && payment.order_id) {
    await db.checkouts.updateOne(
      { 'orders.orderId': payment.order_id },
      { $set: { checkAt: deps.now() } },
    )
  }
}

/** Once a day, compares Razorpay's recent payments, and its disputes, with the ledger. */
export async function reconcilePayments(deps: Deps) {
  const { db, gateway } = deps
  const now = deps.now()
  const _id = 'reconcile-payments'
  await db.jobs.updateOne({ _id }, { $setOnInsert: { dueAt: now } }, { upsert: true })
  const job = await db.jobs.findOneAndUpdate(
    { _id, dueAt: { $lte: now } },
    { $set: { dueAt: after(now, HOUR) } },
  )
  if (!job) return

  try {
    for await (const payment of gateway.paymentsBetween(after(job.doneAt ?? now, -LOOK_BACK), now))
      await reconcile(deps, payment)
    await db.jobs.updateOne({ _id }, { $set: { dueAt: after(now, DAY), doneAt: now } })
    for await (const dispute of gateway.disputes()) await recordDispute(deps, dispute, now)
  } catch (error) {
    logFailure(deps, 'Payments could not be reconciled', error)
  }
}
