import type { ObjectId } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import { billLink, type DeskBill } from '@/domain/money/bill-view'
import { refusals } from '@/domain/refusals'
import type { StoredAppointment, StoredBill } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { feeHeldFor, readVisitsPaying } from './bill-balance'
import { findLedgerEntry } from '@/server/money/ledger'

export async function readUpiSetting({ payload }: Deps) {
  const { upiId } = await payload.findGlobal({ slug: 'clinic', depth: 0, select: { upiId: true } })
  return upiId || null
}

async function feeOf(deps: Deps, visit: StoredAppointment) {
  const paymentId = visit.paymentId ?? ''
  const paidAt = (await findLedgerEntry(deps, paymentId))?.entry.recordedAt
  const receivedOn = paidAt ? clinicClock(paidAt).date : null
  return { amountPaise: feeHeldFor(visit), paymentId, receivedOn }
}

export async function toDeskBill(deps: Deps, bill: StoredBill): Promise<DeskBill> {
  const { db, settings } = deps
  const { _id, appointment, voidedAt, token } = bill
  const findBill = (other: ObjectId | null) => other && db.bills.findOne({ _id: other })
  const [payments, visit, patient, replaces, replacedBy, upiId] = await Promise.all([
    db.payments.find({ bill: _id, voidedAt: null }).sort({ createdAt: 1, _id: 1 }).toArray(),
    appointment && db.appointments.findOne({ _id: appointment }),
    db.patients.findOne({ _id: bill.patient }),
    findBill(bill.replaces),
    findBill(bill.replacedBy),
    readUpiSetting(deps),
  ])
  const paying = await readVisitsPaying(deps, bill)
  const { number, issuedOn, supplier, patientName, patientNumber } = bill
  const { discountPaise, totalPaise, deskPaise, balancePaise } = bill
  return {
    ...{ number, issuedOn, supplier, patientName, patientNumber, upiId },
    ...{ discountPaise, totalPaise, deskPaise, balancePaise },
    id: _id.toHexString(),
    // A visit that has passed to someone else is no business of this bill's reader.
    visit:
      visit && bill.patient.equals(visit.patient)
        ? { date: visit.date, reference: visit.reference }
        : null,
    lines: bill.lines.map(({ label, quantity, unitPaise }) => ({ label, quantity, unitPaise })),
    discountReason: bill.discountReason ?? null,
    fees: await Promise.all(paying.map((each) => feeOf(deps, each))),
    payments: payments.map(({ _id: id, amountPaise, method, receivedOn }) => ({
      ...{ id: id.toHexString(), amountPaise, method, receivedOn },
    })),
    voidedOn: voidedAt && clinicClock(voidedAt).date,
    voidReason: bill.voidReason ?? null,
    replaces: replaces?.number ?? null,
    replacedBy: replacedBy && { id: replacedBy._id.toHexString(), number: replacedBy.number },
    forCourse: !!bill.course,
    erased: !!patient?.erasedAt,
    leftWithVisit: voidedAt && !replacedBy ? (visit?.amountAtCentre ?? 0) : 0,
    patient: bill.patient.toHexString(),
    appointment: appointment?.toHexString() ?? null,
    phone: patient?.phone || null,
    email: patient?.email || visit?.email || null,
    link: token ? billLink(settings.SITE_URL, token) : null,
  }
}

/** The bill behind a private link. The procedure's output schema drops what only staff may see. */
export async function readSharedBill(deps: Deps, token: string) {
  const bill = await deps.db.bills.findOne({ token })
  if (!bill) throw refusals.billLinkGone()
  return toDeskBill(deps, bill)
}
