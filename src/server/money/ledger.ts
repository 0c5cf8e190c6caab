import type { ClientSession } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import { feeFields } from '@/domain/money/fee'
import type { LedgerEntry } from '@/server/db/documents'
import { recordChangedDays } from '@/server/db/report-changes'
import type { Deps } from '@/server/deps'
import { followFee } from './bills/bill-balance'

/** A captured payment's entry in the ledger, with the checkout that holds it. */
export async function findLedgerEntry({ db }: Deps, paymentId: string, session?: ClientSession) {
  const checkout = await db.checkouts.findOne({ 'payments.paymentId': paymentId }, { session })
  const entry = checkout?.payments.find((payment) => payment.paymentId === paymentId)
  return checkout && entry ? { checkout, entry } : null
}

/** Changes an entry, and the copy of its state on the appointment. The sweep sends what is owed. */
export async function updateLedgerEntry(
  deps: Deps,
  session: ClientSession,
  before: LedgerEntry,
  changes: Partial<LedgerEntry>,
) {
  const { db, now } = deps
  const entry = { ...before, ...changes }
  const { paymentId, state, refundedAmount } = entry
  const refundedChanged = (refundedAmount ?? 0) !== (before.refundedAmount ?? 0)
  const changed = refundedChanged || state !== before.state
  await db.checkouts.updateOne(
    { 'payments.paymentId': paymentId },
    {
      $set: {
        'payments.$': entry,
        ...(changed && { updatedAt: now() }),
        ...(changed && state === 'refund-owed' && { refundAt: now() }),
      },
    },
    { session },
  )
  // A refund that fails is taken off the day on which it was counted.
  const repaidOn = (before.repayments ?? []).map(({ at }) => clinicClock(at).date)
  if (changes.repayments) await recordChangedDays(deps, session, repaidOn)
  // A cancellation has already written its own copy, and counted its revision.
  const visit = await db.appointments.findOneAndUpdate(
    { paymentId, ...(!refundedChanged && { feeState: { $ne: state } }) },
    {
      $set: { ...feeFields(state), ...(refundedChanged && { refundedAmount }), updatedAt: now() },
      $inc: { revision: 1 },
    },
    { session },
  )
  if (visit) await followFee(deps, session, visit)
  return changed
}
