import { Refusal } from '@/domain/errors'
import { feeFields } from '@/domain/money/fee'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { LedgerEntry } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { recordFeeState } from '@/server/money/record-fee-state'

const OUTCOMES = { refund: 'refund-owed', keep: 'kept', repaid: 'refunded-by-hand' } as const

/** Razorpay has plainly said no, or every try has failed. A call that got no answer may have worked, and does not count. */
export function isRefundStuck(
  { state, refundProblem }: Pick<LedgerEntry, 'state' | 'refundProblem'>,
  nextTry?: Date | null,
) {
  const refused = !!refundProblem?.startsWith('Razorpay answered 400')
  return state === 'refund-failed' ? refused || !nextTry : state === 'refund-owed' && refused
}

/** Settles a payment under Needs attention. */
export function decideFee(
  deps: Deps,
  actor: Actor,
  paymentId: string,
  choice: keyof typeof OUTCOMES,
) {
  const { db, now } = deps
  return inTransaction(db, async (session) => {
    const checkout = await db.checkouts.findOne({ 'payments.paymentId': paymentId }, { session })
    const entry = checkout?.payments.find((payment) => payment.paymentId === paymentId)
    const open =
      entry &&
      (choice === 'repaid'
        ? isRefundStuck(entry, checkout?.refundAt)
        : entry.state === 'undecided' || entry.state === 'unmatched')
    if (!checkout || !open)
      throw new Refusal('CONFLICT', 'This payment is not waiting for that decision.')

    const feeState = OUTCOMES[choice]
    await recordFeeState(deps, session, paymentId, feeState)
    await db.appointments.updateOne(
      { paymentId },
      {
        $set: { ...feeFields(feeState), updatedAt: now() },
        $inc: { revision: 1 },
      },
      { session },
    )
    await recordAudit(deps, session, {
      actor,
      action: `fee ${feeState}`,
      subject: 'checkouts',
      documentId: checkout._id.toHexString(),
      detail: paymentId,
    })
  })
}
