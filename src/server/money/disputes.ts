import { isDisputeOpen } from '@/domain/money/refunds'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import type { Dispute } from '@/server/gateways/razorpay-entities'

const fromUnix = (seconds: number) => new Date(seconds * 1000)

/** Keeps Razorpay's latest word on a dispute, and has the sweep look at the payment's refund again. */
export function recordDispute({ db, now }: Deps, dispute: Dispute, asOf: Date) {
  const { id: _id, payment_id: paymentId, status } = dispute
  return inTransaction(db, async (session) => {
    const known = await db.disputes.findOne({ _id }, { session })
    // A decided dispute is not reopened; Razorpay makes a new one for an appeal.
    const reopens = known && !isDisputeOpen(known.status) && isDisputeOpen(status)
    if (known && (reopens || (asOf < known.asOf && isDisputeOpen(status)))) return

    const amount = dispute.amount_deducted || dispute.amount
    const respondBy = dispute.respond_by ? fromUnix(dispute.respond_by) : null
    await db.disputes.replaceOne(
      { _id },
      { paymentId, amount, status, respondBy, asOf },
      { upsert: true, session },
    )
    if (known?.status === status) return
    await db.checkouts.updateOne(
      { 'payments.paymentId': paymentId },
      { $set: { refundAt: now() } },
      { session },
    )
  })
}
