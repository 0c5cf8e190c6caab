import type { ClientSession, ObjectId } from 'mongodb'
import { formatPaise } from '@/domain/money/paise'
import { refusals } from '@/domain/refusals'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import { recordChange } from '@/server/db/report-changes'
import type { Deps } from '@/server/deps'
import { refreshBalance } from './bill-balance'
import { flagAdvance } from '@/server/money/desk-payments'

/**
 * Voids a bill, and moves no money. A visit's payments stay with the visit, for its next bill.
 * Any other bill keeps its payments until they are handed back or pass to its replacement.
 */
export async function voidBill(
  deps: Deps,
  session: ClientSession,
  actor: Actor,
  _id: ObjectId,
  voidReason: string,
) {
  const { db, now } = deps
  const bill = await db.bills.findOneAndUpdate(
    { _id, voidedAt: null },
    { $set: { voidedAt: now(), voidReason, undecided: false } },
    { session, returnDocument: 'after' },
  )
  if (!bill) throw refusals.billAlreadyVoided()

  if (bill.appointment) {
    await db.payments.updateMany({ bill: _id }, { $set: { bill: null } }, { session })
    // The write forces a conflict with a cancellation.
    const visit = await db.appointments.findOneAndUpdate(
      { _id: bill.appointment },
      { $inc: { revision: 1 } },
      { session },
    )
    if (visit?.status === 'cancelled' && visit.amountAtCentre)
      await flagAdvance(deps, session, visit._id, true)
    if (visit?.paymentId) await recordChange(deps, session, { paymentIds: [visit.paymentId] })
  }
  await recordChange(deps, session, { days: [bill.issuedOn], visit: bill.appointment, bill: _id })
  await recordAudit(deps, session, {
    ...{ actor, action: 'voided', subject: 'bills', documentId: _id.toHexString() },
    detail: `${bill.number}, ${formatPaise(bill.totalPaise)}`,
  })
  return refreshBalance(deps, session, bill)
}
