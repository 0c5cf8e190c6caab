// A fee that was paid on the earlier site enters the ledger only once Razorpay has confirmed it. Until
// then its visit has no `feeState`, so nothing can offer or promise a refund.
import { ObjectId } from 'mongodb'
import { clinicClock, SECOND } from '@/domain/clinic-time'
import { feeAfterChange } from '@/domain/money/fee'
import { CURRENCY, sum } from '@/domain/money/paise'
import { planRefund } from '@/domain/money/refunds'
import { applyChange } from '@/server/appointments/apply-change'
import { ledgerEntry } from '@/server/booking/razorpay/settle'
import type { LedgerEntry, StoredAppointment } from '@/server/db/documents'
import { recordChangedDays } from '@/server/db/report-changes'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { isGatewayError } from '@/server/gateways/razorpay'
import { paymentEntity } from '@/server/gateways/razorpay-entities'
import { followFee } from '@/server/money/bills/bill-balance'
import { findLedgerEntry } from '@/server/money/ledger'

export const NO_ANSWER = 'Razorpay did not answer, or did not accept this site’s keys'

type Claim = Pick<
  StoredAppointment,
  'paymentId' | 'paymentOrderId' | 'consultationFeeAmount' | 'createdAt'
>

/** The ledger entry for a fee, dated when its money moved, or why there can be none. */
export async function lookUpFee({ gateway }: Deps, claim: Claim): Promise<LedgerEntry | string> {
  const paymentId = paymentEntity.shape.id.safeParse(claim.paymentId).data
  if (!paymentId) return 'it has no payment id of Razorpay’s'
  try {
    const payment = await gateway.fetchPayment(paymentId)
    const fee = claim.consultationFeeAmount || payment.amount
    if (!['captured', 'refunded'].includes(payment.status))
      return 'Razorpay never took this payment'
    if (claim.paymentOrderId && payment.order_id !== claim.paymentOrderId)
      return 'Razorpay has this payment for another order'
    if (payment.currency !== CURRENCY || payment.amount < fee)
      return 'Razorpay has another amount for this payment'

    const timeOf = (seconds?: number | null) =>
      seconds ? new Date(seconds * SECOND) : claim.createdAt
    const paidAt = timeOf(payment.created_at)
    const entry = ledgerEntry(
      payment,
      'booked',
      paidAt < claim.createdAt ? paidAt : claim.createdAt,
    )
    const refunds = payment.amount_refunded ? await gateway.refundsOf(paymentId) : []
    const { state, returned } = planRefund(entry, refunds, [])
    // The sweep would follow it, and tell the patient when it ends.
    if (state === 'refund-sent') return 'Razorpay is refunding it already'
    return {
      ...entry,
      state,
      ...(payment.amount > fee && { surcharge: payment.amount - fee }),
      refundedAmount: sum(returned.map(({ amount }) => amount)),
      refundId: returned[0]?.id ?? null,
      repayments: returned.map(({ id, amount }) => {
        const made = refunds.find((refund) => refund.id === id)?.created_at
        return { id, amount, at: timeOf(made) }
      }),
    }
  } catch (error) {
    if (!isGatewayError(error)) throw error
    const isUnknown = error.refused && /does not exist|not a valid id/i.test(error.message)
    return isUnknown ? 'Razorpay does not know this payment under this site’s keys' : NO_ANSWER
  }
}

function enterFee(deps: Deps, confirmed: LedgerEntry) {
  const { db, now } = deps
  const { paymentId, recordedAt, surcharge } = confirmed
  return inTransaction(db, async (session) => {
    const before = await db.appointments.findOne({ paymentId, feeUnchecked: true }, { session })
    if (!before) return null
    // The daily comparison with Razorpay may have listed it as matching no booking.
    const listed = await findLedgerEntry(deps, paymentId, session)
    if (listed && listed.checkout.sessionId !== paymentId) return 'its payment is another booking’s'
    const decided = listed && listed.entry.state !== 'unmatched' && listed.entry
    const found = decided ? { ...decided, recordedAt, surcharge } : confirmed
    const entry = { ...found, state: feeAfterChange(found.state, before.status) }

    const [_id, amount] = [listed?.checkout._id ?? new ObjectId(), entry.amount - (surcharge ?? 0)]
    await db.checkouts.replaceOne(
      { _id },
      {
        ...{ sessionId: paymentId, token: before.token, appointment: before._id },
        ...{ amount, currency: entry.currency, payments: [entry], orders: [], presses: 0 },
        ...{ details: null, visitor: null, heldSince: recordedAt, holdExpiresAt: recordedAt },
        refundAt: listed?.checkout.refundAt ?? null,
        ...{ createdAt: recordedAt, updatedAt: now() },
      },
      { upsert: true, session },
    )
    const after = await applyChange(deps, session, {
      ...{ actor: 'system', before },
      after: {
        ...{ ...before, feeUnchecked: false, checkout: _id, feePaidAt: recordedAt },
        ...{ feeState: entry.state, refundedAmount: entry.refundedAmount },
        ...{ consultationFeeAmount: amount, paymentOrderId: entry.orderId },
      },
    })
    await followFee(deps, session, after)
    const moved = [entry, ...(listed ? [listed.entry] : [])].flatMap((each) => [
      each.recordedAt,
      ...(each.repayments ?? []).map(({ at }) => at),
    ])
    await recordChangedDays(
      deps,
      session,
      moved.map((instant) => clinicClock(instant).date),
    )
    return null
  })
}

/** If an imported visit has this payment unchecked, checks it and enters it. Gives the reason if it cannot. */
export async function checkEarlierFee(deps: Deps, paymentId: string) {
  const visit = await deps.db.appointments.findOne({ paymentId, feeUnchecked: true })
  const entry = visit && (await lookUpFee(deps, visit))
  return !entry || typeof entry === 'string' ? entry : enterFee(deps, entry)
}
