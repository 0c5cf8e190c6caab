import { isRefunding, isRetried } from '@/domain/money/fee'
import { sum } from '@/domain/money/paise'
import { planRefund } from '@/domain/money/refunds'
import { snapshotOf } from '@/server/messages/snapshot'
import { recordAudit } from '@/server/audit/record-audit'
import type { LedgerEntry } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { isGatewayError } from '@/server/gateways/razorpay'
import type { Refund } from '@/server/gateways/razorpay-entities'
import { notify } from '@/server/messages/notify'
import { findLedgerEntry, updateLedgerEntry } from '@/server/money/ledger'

async function readDisputes({ db }: Deps, paymentId: string) {
  const disputes = await db.disputes.find({ paymentId }).toArray()
  return disputes.map(({ _id: id, amount, status }) => ({ id, amount, status }))
}

/** Writes Razorpay's refunds into the ledger. Returns whether to look again later. */
function record(deps: Deps, paymentId: string, refunds: Refund[]) {
  const { db, now } = deps
  return inTransaction(db, async (session) => {
    const { checkout, entry } = (await findLedgerEntry(deps, paymentId, session)) ?? {}
    if (!checkout || !entry) return false
    const plan = planRefund(entry, refunds, await readDisputes(deps, paymentId))
    const { state, returned } = plan
    const known = entry.repayments ?? []

    const changed = await updateLedgerEntry(deps, session, entry, {
      state,
      refundedAmount: sum(returned.map(({ amount }) => amount)),
      refundId: returned[0]?.id ?? null,
      refundProblem: plan.problem,
      refundStuck: plan.stuck,
      repayments: [
        ...returned.map(({ id, amount }) => ({
          id,
          amount,
          at: known.find((each) => each.id === id)?.at ?? now(),
        })),
        ...known.filter(({ method }) => method),
      ],
    })
    if (changed) {
      await recordAudit(deps, session, {
        actor: 'system',
        action: isRefunding(state) ? state : 'partly refunded',
        subject: 'checkouts',
        documentId: checkout._id.toHexString(),
        detail: paymentId,
      })
    }
    const appointment =
      changed && state === 'refunded'
        ? await db.appointments.findOne({ token: checkout.token }, { session })
        : null
    if (appointment) {
      await notify(deps, session, appointment, {
        kind: 'refunded',
        booking: snapshotOf(appointment),
        paymentId,
        amount: entry.amount,
      })
    }
    return plan.toSend > 0 || plan.inTransit || !!plan.problem
  })
}

/**
 * The same key for as long as an attempt may have worked, and a new one after a plain refusal, which
 * Razorpay might otherwise replay for ever.
 */
const idempotencyKey = ({ paymentId, refundRefusals }: LedgerEntry, refunds: Refund[]) =>
  `${paymentId}-${refunds.length}${refundRefusals ? `-${refundRefusals}` : ''}`

/**
 * Brings a payment's refunds up to date, and sends the one that is owed. Razorpay's own list comes
 * first, so a refund whose answer was lost, or one made in its dashboard, is not sent again.
 * Returns whether to look again later.
 */
export async function syncRefund(deps: Deps, paymentId: string) {
  const { db, gateway } = deps
  const where = { 'payments.paymentId': paymentId }
  // Staff can stop only a stuck refund, so they cannot stop one while this attempt is under way.
  const checkout = await db.checkouts.findOneAndUpdate(where, {
    $set: { 'payments.$.refundStuck': false },
  })
  const entry = checkout?.payments.find((payment) => payment.paymentId === paymentId)
  if (!entry) return false
  const disputes = await readDisputes(deps, paymentId)
  try {
    const refunds = await gateway.refundsOf(paymentId)
    const { toSend } = planRefund(entry, refunds, disputes)
    if (toSend > 0)
      refunds.unshift(await gateway.refund(paymentId, toSend, idempotencyKey(entry, refunds)))
    return await record(deps, paymentId, refunds)
  } catch (error) {
    if (!isGatewayError(error)) throw error
    if (!isRetried(entry.state)) return !error.refused
    await db.checkouts.updateOne(where, {
      $set: { 'payments.$.refundProblem': error.message, 'payments.$.refundStuck': error.refused },
      $inc: { 'payments.$.refundRefusals': Number(error.refused) },
    })
    return true
  }
}
