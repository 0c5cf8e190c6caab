import type { ObjectId } from 'mongodb'
import { isCovered } from '@/domain/courses/course'
import type { Range } from '@/domain/reports/range'
import type { StoredAppointment, StoredBill } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readMovements, type Movement } from '@/server/money/read-takings'

const VISIT = {
  fullName: 1,
  reference: 1,
  service: 1,
  practitioner: 1,
  source: 1,
  origin: 1,
  paymentId: 1,
  course: 1,
  courseVisit: 1,
}
type Visit = Pick<StoredAppointment, '_id' | keyof typeof VISIT>

const BILL = { number: 1, patientName: 1, appointment: 1, course: 1, lines: 1, voidedAt: 1 }
type Bill = Pick<StoredBill, '_id' | keyof typeof BILL>

type Id = ObjectId | string | null | undefined

function indexBy<Row>(rows: Row[], idOf: (row: Row) => Id) {
  const index = new Map(rows.map((row) => [idOf(row)?.toString(), row]))
  return (id: Id) => (id ? index.get(id.toString()) : undefined)
}

/** A visit names one payment as its fee. A second or an earlier one is on the same checkout. */
const paymentIdsOf = ({ online }: Movement) =>
  online?.checkout.payments.map(({ paymentId }) => paymentId) ?? []

/** The money that moved, oldest first, with the visit and the bill that it counts towards now. */
export async function readMoney(deps: Deps, { from, to }: Range) {
  const { db } = deps
  const movements = await readMovements(deps, from, to)
  if (movements.length === 0) return []

  const visits = await db.appointments
    .find({
      $or: [
        { _id: { $in: movements.flatMap(({ atDesk }) => atDesk?.appointment ?? []) } },
        { paymentId: { $in: movements.flatMap(paymentIdsOf) } },
      ],
    })
    .project<Visit>(VISIT)
    .toArray()
  const paidOnline = visits.filter(({ paymentId }) => paymentId)
  const bills = await db.bills
    .find({
      $or: [
        { _id: { $in: movements.flatMap(({ atDesk }) => atDesk?.bill ?? []) } },
        { appointment: { $in: paidOnline.map(({ _id }) => _id) } },
        { course: { $in: paidOnline.flatMap(({ course }) => course ?? []) } },
      ],
    })
    .project<Bill>(BILL)
    .toArray()

  const visitById = indexBy(visits, ({ _id }) => _id)
  const visitByFee = indexBy(paidOnline, ({ paymentId }) => paymentId)
  const billById = indexBy(bills, ({ _id }) => _id)
  const billByVisit = indexBy(bills, ({ appointment, voidedAt }) => (voidedAt ? null : appointment))
  const billByCourse = indexBy(bills, ({ course, voidedAt }) => (voidedAt ? null : course))
  const billOfFee = (visit?: Visit) =>
    visit && isCovered(visit) ? billByCourse(visit.course) : billByVisit(visit?._id)
  return movements
    .sort((a, b) => a.day.localeCompare(b.day) || a.at.getTime() - b.at.getTime())
    .map((movement) => {
      const { atDesk, online } = movement
      if (atDesk)
        return { ...movement, visit: visitById(atDesk.appointment), bill: billById(atDesk.bill) }
      const visit = paymentIdsOf(movement).map(visitByFee).find(Boolean)
      return { ...movement, visit, bill: billOfFee(visitByFee(online?.entry.paymentId)) }
    })
}

export type Money = Awaited<ReturnType<typeof readMoney>>[number]

export function kindOf({ amount, online, method }: Money) {
  if (!online) return amount < 0 ? 'Handed back' : 'Payment'
  if (amount >= 0) return 'Online fee'
  return method === 'online' ? 'Online refund' : 'Online fee repaid at the desk'
}
