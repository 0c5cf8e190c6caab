import { ObjectId } from 'mongodb'
import { after, DAY, HOUR } from '@/domain/clinic-time'
import { newToken } from '@/server/appointments/identifiers'
import type { Deps } from '@/server/deps'
import type { Payment } from '@/server/gateways/razorpay-entities'
import { logFailure } from '@/server/logging'
import { ledgerEntry, settle } from '@/server/booking/settle'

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
  const where = { 'payments.paymentId': payment.id }
  const entry = (await db.checkouts.findOne(where))?.payments.find(
    ({ paymentId }) => paymentId === payment.id,
  )
  if (entry) {
    const refundMissed = (payment.amount_refunded ?? 0) !== (entry.refundedAmount ?? 0)
    if (refundMissed) await db.checkouts.updateOne(where, { $set: { refundAt: deps.now() } })
  } else if (payment.status === 'captured') {
    await settle(deps, payment)
    if (!(await db.checkouts.findOne(where))) await listAsUnmatched(deps, payment)
  }
}

/** Once a day, compares Razorpay's recent payments with the ledger. */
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
  } catch (error) {
    logFailure(deps, 'Payments could not be reconciled', error)
  }
}
