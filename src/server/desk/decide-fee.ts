import { Refusal } from '@/domain/errors'
import type { FeeChoice } from '@/domain/fee'
import { recordFeeState } from '@/server/appointments/apply-change'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'

/** Settles a payment under Needs attention. One whose refunds all failed can only be closed, once staff have repaid it themselves. */
export function decideFee(deps: Deps, actor: Actor, paymentId: string, choice: FeeChoice) {
  const { db, now } = deps
  return inTransaction(db, async (session) => {
    const checkout = await db.checkouts.findOne({ 'payments.paymentId': paymentId }, { session })
    const current = checkout?.payments.find((payment) => payment.paymentId === paymentId)?.state
    const givenUp = current === 'refund-failed' && !checkout?.refundAt && choice === 'keep'
    if (!checkout || !(current === 'undecided' || current === 'unmatched' || givenUp))
      throw new Refusal('CONFLICT', 'This payment is not waiting for a decision.')

    const feeState = choice === 'refund' ? 'refund-owed' : 'kept'
    await recordFeeState(deps, session, paymentId, feeState)
    await db.appointments.updateOne(
      { paymentId },
      {
        $set: { feeState, consultationFeePaid: choice === 'keep', updatedAt: now() },
        $inc: { revision: 1 },
      },
      { session },
    )
    const action = givenUp ? 'repaid outside Razorpay' : `fee ${feeState}`
    await recordAudit(deps, session, {
      actor,
      action,
      subject: 'checkouts',
      documentId: checkout._id.toHexString(),
      detail: paymentId,
    })
  })
}
