import type { ClientSession, ObjectId } from 'mongodb'
import { balanceOf } from '@/domain/money/bill'
import { amountHeld } from '@/domain/money/fee'
import { sum } from '@/domain/money/paise'
import type { StoredAppointment, StoredBill } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

/** A visit has at most one bill that is not voided. */
export const findStandingBill = ({ db }: Deps, appointment: ObjectId, session?: ClientSession) =>
  db.bills.findOne({ appointment, voidedAt: null }, { session })

export function feeHeldFor(visit: StoredAppointment | null) {
  const { feeState: state, consultationFeeAmount: amount, refundedAmount } = visit ?? {}
  return amountHeld(state && amount ? { state, amount, refunded: refundedAmount ?? 0 } : null)
}

/** Derives a bill's balance from its payments and fee, and stores the copy that lists and reports read. */
export async function refreshBalance({ db, now }: Deps, session: ClientSession, bill: StoredBill) {
  const { _id, appointment, totalPaise } = bill
  const voided = !!bill.voidedAt
  const payments = await db.payments.find({ bill: _id, voidedAt: null }, { session }).toArray()
  const visit =
    appointment && !voided ? await db.appointments.findOne({ _id: appointment }, { session }) : null
  const paid = {
    feePaise: feeHeldFor(visit),
    deskPaise: sum(payments.map(({ amountPaise }) => amountPaise)),
  }
  const figures = { ...paid, balancePaise: balanceOf({ totalPaise, voided, ...paid }) }
  await db.bills.updateOne({ _id }, { $set: { ...figures, updatedAt: now() } }, { session })
  return { ...bill, ...figures }
}

/** Call it after writing a visit's fee. */
export async function followFee(deps: Deps, session: ClientSession, appointment: ObjectId) {
  const bill = await findStandingBill(deps, appointment, session)
  if (bill) await refreshBalance(deps, session, bill)
}

/** Only a refund can settle such a bill, since the desk hands back no more than it took. */
export async function isOverpaidByFee(deps: Deps, session: ClientSession, appointment: ObjectId) {
  const bill = await findStandingBill(deps, appointment, session)
  return !!bill && bill.feePaise > bill.totalPaise
}
