import { ObjectId, type Filter } from 'mongodb'
import type { DeskVisit } from '@/domain/appointments/desk'
import type { StoredBill } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

const DUE = { balancePaise: { $gt: 0 } }
const DUES_SHOWN = 200
const projection = { lines: 0, supplier: 0, searchKeys: 0, token: 0 }

/** Until there is one, the desk shows nothing of bills but a visit's Bill button. */
export const hasBills = async ({ db }: Deps, filter: Filter<StoredBill> = {}) =>
  !!(await db.bills.findOne(filter, { projection: { _id: 1 } }))

/** Bills as lists show them, oldest first. */
export async function readBillRows({ db }: Deps, filter: Filter<StoredBill>, limit = 0) {
  const bills = await db.bills.find(filter, { projection }).sort({ _id: 1 }).limit(limit).toArray()
  return bills.map((bill) => ({
    id: bill._id.toHexString(),
    patient: bill.patient.toHexString(),
    appointment: bill.appointment?.toHexString() ?? null,
    number: bill.number,
    issuedOn: bill.issuedOn,
    patientName: bill.patientName,
    totalPaise: bill.totalPaise,
    deskPaise: bill.deskPaise,
    balancePaise: bill.balancePaise,
    voided: !!bill.voidedAt,
    forCourse: !!bill.course,
    undecided: !!bill.undecided,
  }))
}
export type BillRow = Awaited<ReturnType<typeof readBillRows>>[number]

/** The oldest unpaid bills, and the count and sum of them all. */
export async function readDues(deps: Deps) {
  const { db } = deps
  const [rows, [all]] = await Promise.all([
    readBillRows(deps, DUE, DUES_SHOWN),
    db.bills
      .aggregate<{ count: number; paise: number }>([
        { $match: DUE },
        { $group: { _id: null, count: { $sum: 1 }, paise: { $sum: '$balancePaise' } } },
      ])
      .toArray(),
  ])
  const ids = rows.map(({ patient }) => new ObjectId(patient))
  const patients = await db.patients
    .find({ _id: { $in: ids } }, { projection: { phone: 1 } })
    .toArray()
  const phones = new Map(patients.map(({ _id, phone }) => [_id.toHexString(), phone]))
  return {
    count: all?.count ?? 0,
    totalPaise: all?.paise ?? 0,
    rows: rows.map((row) => ({ ...row, phone: phones.get(row.patient) ?? null })),
  }
}

/** Gives a function that adds to a visit its bill, and what its patient owes on others. */
export async function readBilling(deps: Deps, visits: Pick<DeskVisit, 'id' | 'patient'>[]) {
  const patients = visits.flatMap(({ patient }) => (patient ? new ObjectId(patient) : []))
  const billFirst = await hasBills(deps, { voidedAt: null })
  const rows = !billFirst
    ? []
    : await readBillRows(deps, {
        $or: [
          { appointment: { $in: visits.map(({ id }) => new ObjectId(id)) }, voidedAt: null },
          { patient: { $in: patients }, ...DUE },
        ],
      })
  return <Visit extends DeskVisit>(visit: Visit): Visit => {
    const own = rows.find(({ appointment }) => appointment === visit.id)
    const owed = rows
      .filter((row) => row !== own && row.patient === visit.patient && row.balancePaise > 0)
      .map(({ id, number, balancePaise, forCourse }) => ({ id, number, balancePaise, forCourse }))
    return {
      ...visit,
      ...(billFirst && { billFirst }),
      ...(own && { bill: { id: own.id, number: own.number, balancePaise: own.balancePaise } }),
      ...(owed.length > 0 && { owed }),
    }
  }
}
