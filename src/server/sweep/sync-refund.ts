import { feeFields, isRefunding, type FeeState } from '@/domain/money/fee'
import { recordAudit } from '@/server/audit/record-audit'
import type { LedgerEntry } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { isGatewayError } from '@/server/gateways/razorpay'
import type { Refund } from '@/server/gateways/razorpay-entities'
import { queueMail } from '@/server/messages/queue-mail'
import { snapshotOf } from '@/server/appointments/snapshot'

/** After this many refunds that the bank turned back, a person has to look. */
const MAX_FAILED_REFUNDS = 3

const standing = (refunds: Refund[]) => refunds.filter(({ status }) => status !== 'failed')
const total = (refunds: Refund[]) => standing(refunds).reduce((sum, { amount }) => sum + amount, 0)

function stateGiven(entry: LedgerEntry, refunds: Refund[]): FeeState {
  if (total(refunds) >= entry.amount) {
    return standing(refunds).every(({ status }) => status === 'processed')
      ? 'refunded'
      : 'refund-sent'
  }
  return isRefunding(entry.state) && refunds.length > standing(refunds).length
    ? 'refund-failed'
    : entry.state
}

function record(deps: Deps, paymentId: string, refunds: Refund[]) {
  const { db, now } = deps
  return inTransaction(db, async (session) => {
    const where = { 'payments.paymentId': paymentId }
    const checkout = await db.checkouts.findOne(where, { session })
    const entry = checkout?.payments.find((payment) => payment.paymentId === paymentId)
    if (!checkout || !entry) return
    const state = stateGiven(entry, refunds)
    const updated: LedgerEntry = {
      ...entry,
      state,
      refundedAmount: total(refunds),
      refundId: standing(refunds)[0]?.id ?? null,
      refundProblem: null,
    }
    await db.checkouts.updateOne(where, { $set: { 'payments.$': updated } }, { session })
    if (state === entry.state && updated.refundedAmount === (entry.refundedAmount ?? 0)) return

    await db.appointments.updateOne(
      { paymentId },
      {
        $set: {
          ...feeFields(state),
          refundedAmount: updated.refundedAmount,
          updatedAt: now(),
        },
        $inc: { revision: 1 },
      },
      { session },
    )
    await recordAudit(deps, session, {
      actor: 'system',
      action: isRefunding(state) ? state : 'partly refunded',
      subject: 'checkouts',
      documentId: checkout._id.toHexString(),
      detail: paymentId,
    })
    const appointment =
      state === 'refunded' &&
      (await db.appointments.findOne({ token: checkout.token }, { session }))
    if (appointment && appointment.email) {
      await queueMail(deps, session, appointment.email, {
        kind: 'refunded',
        booking: snapshotOf(appointment),
        paymentId,
        amount: entry.amount,
      })
    }
  })
}

/**
 * Brings a payment's refunds up to date, and sends the one that is owed. Razorpay's own list comes
 * first, so a refund whose answer was lost, or one made in its dashboard, is not sent again.
 * Returns whether to look again later.
 */
export async function syncRefund(deps: Deps, { paymentId, amount, state }: LedgerEntry) {
  // Clearing the problem also stops staff from closing it by hand while this attempt is on.
  const attempt = await deps.db.checkouts.updateOne(
    { payments: { $elemMatch: { paymentId, state: { $ne: 'refunded-by-hand' } } } },
    { $set: { 'payments.$.refundProblem': null } },
  )
  if (attempt.matchedCount === 0) return false
  try {
    const refunds = await deps.gateway.refundsOf(paymentId)
    const failed = refunds.length - standing(refunds).length
    const owed = isRefunding(state) ? amount - total(refunds) : 0
    if (owed > 0 && failed < MAX_FAILED_REFUNDS) {
      refunds.unshift(await deps.gateway.refund(paymentId, owed, `${paymentId}-${refunds.length}`))
    }
    await record(deps, paymentId, refunds)
    const unsent = owed > 0 && total(refunds) < amount
    return unsent ? failed < MAX_FAILED_REFUNDS : refunds.some(({ status }) => status === 'pending')
  } catch (error) {
    if (!isGatewayError(error)) throw error
    await deps.db.checkouts.updateOne(
      { 'payments.paymentId': paymentId },
      { $set: { 'payments.$.refundProblem': error.message } },
    )
    return true
  }
}
