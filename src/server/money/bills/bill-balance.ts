import type { ClientSession, ObjectId } from 'mongodb'
import { balanceOf } from '@/domain/money/bill'
import { isCovered } from '@/domain/courses/course'
import { amountHeld } from '@/domain/money/fee'
import { sum } from '@/domain/money/paise'
import type { StoredAppointment, StoredBill } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

/** A visit has at most one bill that is not voided. */
export const findStandingBill = ({ db }: Deps, appointment: ObjectId, session?: ClientSession) =>
  db.bills.findOne({ appointment, voidedAt: null }, { session })

/** So has a course. */
export const findCourseBill = ({ db }: Deps, course: ObjectId, session?: ClientSession) =>
  db.bills.findOne({ course, voidedAt: null }, { session })

export function feeHeldFor(visit: StoredAppointment | null) {
  const { feeState: state, consultationFeeAmount: amount, refundedAmount } = visit ?? {}
  return amountHeld(state && amount ? { state, amount, refunded: refundedAmount ?? 0 } : null)
}

/** A covered visit's fee counts on its course's bill, and not on the bill for its extras. */
export async function readVisitsPaying({ db }: Deps, bill: StoredBill, session?: ClientSession) {
  const { appointment, course, voidedAt } = bill
  const filter = course ? { course } : appointment && { _id: appointment }
  const visits =
    filter && !voidedAt ? await db.appointments.find(filter, { session }).toArray() : []
  return visits.filter((visit) => isCovered(visit) === !!course && feeHeldFor(visit) > 0)
}

/** Derives a bill's balance from its payments and fee, and stores the copy that lists and reports read. */
export async function refreshBalance(deps: Deps, session: ClientSession, bill: StoredBill) {
  const [{ db, now }, { _id, totalPaise }] = [deps, bill]
  const voided = !!bill.voidedAt
  const payments = await db.payments.find({ bill: _id, voidedAt: null }, { session }).toArray()
  const paid = {
    feePaise: sum((await readVisitsPaying(deps, bill, session)).map(feeHeldFor)),
    deskPaise: sum(payments.map(({ amountPaise }) => amountPaise)),
  }
  const figures = { ...paid, balancePaise: balanceOf({ totalPaise, voided, ...paid }) }
  await db.bills.updateOne({ _id }, { $set: { ...figures, updatedAt: now() } }, { session })
  return { ...bill, ...figures }
}

/** Call it after writing a visit's fee or course, with the visit as it is and as it was. */
export async function followFee(
  deps: Deps,
  session: ClientSession,
  visit: StoredAppointment,
  before = visit,
) {
  const courses = [visit.course, before.course].flatMap((course) => course ?? [])
  const theirs = [{ appointment: visit._id }, { course: { $in: courses } }]
  const bills = await deps.db.bills.find({ $or: theirs, voidedAt: null }, { session }).toArray()
  for (const bill of bills) await refreshBalance(deps, session, bill)
}

/** Only a refund can settle such a bill, since the desk hands back no more than it took. */
export async function isOverpaidByFee(
  deps: Deps,
  session: ClientSession,
  visit: StoredAppointment,
) {
  const bill = await (visit.course && isCovered(visit)
    ? findCourseBill(deps, visit.course, session)
    : findStandingBill(deps, visit._id, session))
  return !!bill && bill.feePaise > bill.totalPaise
}
