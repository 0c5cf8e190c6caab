import type { ClientSession, ObjectId } from 'mongodb'
import { refusals } from '@/domain/refusals'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { StoredAppointment } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { feeHeldFor, findStandingBill, followFee } from './bill-balance'

/**
 * After a visit is written: stops a deletion or a change of patient, follows its fee, and has staff
 * look at the bill of one that is cancelled. Only an admin voids, so a cancellation does not.
 */
export async function keepBillWithVisit(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment,
  after: StoredAppointment,
  remove?: boolean,
) {
  const [{ bills }, appointment] = [deps.db, before._id]
  if (remove && (await bills.findOne({ appointment }, { session }))) throw refusals.billKeepsVisit()

  // An anonymised visit has no patient, and its bill is kept.
  if (after.patient && !after.patient.equals(before.patient)) {
    const bill = await findStandingBill(deps, appointment, session)
    if (bill && !bill.patient.equals(after.patient)) throw refusals.billKeepsPatient(bill.number)
  }
  const undecided = after.status === 'cancelled'
  if (undecided !== (before.status === 'cancelled'))
    await bills.updateOne({ appointment, voidedAt: null }, { $set: { undecided } }, { session })
  const feeChanged = feeHeldFor(after) !== feeHeldFor(before)
  if (feeChanged || (feeHeldFor(after) > 0 && (before.course || after.course)))
    await followFee(deps, session, after, before)
}

/** Staff let the bill of a cancelled visit stand. */
export function keepBill(deps: Deps, actor: Actor, _id: ObjectId) {
  return inTransaction(deps.db, async (session) => {
    const bill = await deps.db.bills.findOneAndUpdate(
      { _id, undecided: true },
      { $set: { undecided: false } },
      { session },
    )
    if (!bill) throw refusals.billNotUndecided()
    await recordAudit(deps, session, {
      ...{ actor, action: 'let the bill stand', subject: 'bills' },
      ...{ documentId: _id.toHexString(), detail: bill.number },
    })
  })
}
