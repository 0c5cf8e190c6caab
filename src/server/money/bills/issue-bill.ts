import { ObjectId, type ClientSession } from 'mongodb'
import { searchKeysOf } from '@/domain/appointments/search-keys'
import { indexByLabel } from '@/domain/catalogue/service'
import { isCovered } from '@/domain/courses/course'
import { registrationLines, type ClinicView } from '@/domain/clinic'
import { clinicClock } from '@/domain/clinic-time'
import {
  amountOf,
  billNumber,
  financialYearOf,
  subtotalOf,
  type BillLine,
  type Supplier,
} from '@/domain/money/bill'
import { MAX_DESK_PAISE, type Method } from '@/domain/money/desk-payment'
import { formatPaise } from '@/domain/money/paise'
import { refusals } from '@/domain/refusals'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import { readServices } from '@/server/catalogue/read-services'
import { readClinic } from '@/server/clinic/read-clinic'
import type { StoredAppointment, StoredBill } from '@/server/db/documents'
import { lockKey, patientKey } from '@/server/db/transaction'
import { recordChange } from '@/server/db/report-changes'
import type { Deps } from '@/server/deps'
import { announceBilledFee } from './announce-billed-fee'
import { findStandingBill, refreshBalance } from './bill-balance'
import { addPayment, flagAdvance } from '@/server/money/desk-payments'

export interface NewBill<Line> {
  patient: ObjectId
  /** Its online fee and desk payments count towards the bill. */
  appointment?: ObjectId | null
  /** The course that it sells. */
  course?: ObjectId
  /** A voided bill, whose visit and payments pass to this one. */
  replaces?: ObjectId | null
  lines: Line[]
  discountPaise?: number | null
  discountReason?: string | null
  /** Taken in the same step. */
  payments?: { amountPaise: number; method: Method }[]
  /** The screen showed no online fee, so the payments are refused if one has come since. */
  feeUnpaid?: boolean
  requestId?: string | null
}

function supplierOf(clinic: ClinicView): Supplier {
  const { name, qualifications, registration } = clinic.doctor
  return {
    name: clinic.name,
    company: clinic.company,
    address: clinic.address.line,
    phone: clinic.phone?.display ?? null,
    email: clinic.email,
    registrations: registrationLines(clinic),
    doctor: { name, qualifications, registration },
  }
}

function totalsOf({ lines, discountPaise, discountReason }: NewBill<BillLine>) {
  const [subtotal, discount] = [subtotalOf(lines), discountPaise ?? 0]
  if (subtotal > MAX_DESK_PAISE) throw refusals.billTooLarge(MAX_DESK_PAISE)
  if (discount > subtotal) throw refusals.discountTooLarge(subtotal)
  if (discount > 0 && !discountReason) throw refusals.discountNeedsReason()
  return {
    discountPaise: discount,
    discountReason: discount > 0 ? discountReason : null,
    totalPaise: subtotal - discount,
  }
}

/** The voided bill that a new one takes over from: the one named, or else its visit's last. */
export async function findReplaced(
  { db }: Deps,
  session: ClientSession,
  { replaces, appointment, course }: NewBill<unknown>,
) {
  const open = { voidedAt: { $ne: null }, replacedBy: null }
  if (!replaces) return appointment ? db.bills.findOne({ appointment, ...open }, { session }) : null
  const replaced = await db.bills.findOne({ _id: replaces, ...open }, { session })
  if (!replaced || (appointment && !appointment.equals(replaced.appointment)))
    throw refusals.notReplaceable()
  if (replaced.course && !course) throw refusals.rebillFromCourse()
  return replaced
}

/** The write forces a conflict with any other change to the visit, its fee or its payments. */
async function claimVisit(deps: Deps, session: ClientSession, _id: ObjectId, patient: ObjectId) {
  const visit = await deps.db.appointments.findOneAndUpdate(
    { _id },
    // The bill now says what is owed, so the link stops asking for the fee.
    { $inc: { revision: 1 }, $unset: { askedFee: true, askedAt: true, payBy: true } },
    { session },
  )
  if (!visit) throw refusals.appointmentGone()
  if (!patient.equals(visit.patient)) throw refusals.notTheirVisit()
  const standing = await findStandingBill(deps, _id, session)
  if (standing) throw refusals.visitHasBill(standing.number)
  return visit
}

async function refuseCoveredLine(
  { db }: Deps,
  session: ClientSession,
  visit: StoredAppointment,
  lines: BillLine[],
) {
  const covered = isCovered(visit) && indexByLabel(await readServices(db, session))(visit.service)
  if (covered && lines.some(({ service }) => service === covered.id))
    throw refusals.coveredByCourse(covered.label)
}

/** Counted in the transaction, so a bill that is refused or retried leaves no gap. */
async function takeNumber({ db }: Deps, session: ClientSession, day: string) {
  const year = financialYearOf(day)
  const counter = await db.counters.findOneAndUpdate(
    { _id: `bills:${year}` },
    { $inc: { last: 1 } },
    { session, upsert: true, returnDocument: 'after' },
  )
  const serial = counter?.last ?? 1
  return { serial, number: billNumber(year, serial) }
}

/** Issues a bill of lines that are already priced, in the caller's transaction. */
export async function issueBill(
  deps: Deps,
  session: ClientSession,
  actor: Actor,
  input: NewBill<BillLine>,
) {
  const { db, now } = deps
  const totals = totalsOf(input)
  const supplier = supplierOf(await readClinic(deps))
  await lockKey(db, session, patientKey(input.patient))
  const patient = await db.patients.findOne({ _id: input.patient }, { session })
  if (!patient) throw refusals.unknownPatient()
  if (patient.erasedAt) throw refusals.patientErased()
  const replaced = await findReplaced(deps, session, input)
  const appointment = input.appointment ?? replaced?.appointment ?? null
  const visit = appointment && (await claimVisit(deps, session, appointment, patient._id))
  if (visit) await refuseCoveredLine(deps, session, visit, input.lines)

  const [_id, issuedOn] = [new ObjectId(), clinicClock(now()).date]
  const { serial, number } = await takeNumber(deps, session, issuedOn)
  const bill: StoredBill = {
    ...{ _id, number, issuedOn, supplier, appointment, ...totals },
    ...{ patient: patient._id, patientName: patient.fullName, patientNumber: patient.number },
    lines: input.lines.map((line) => ({
      ...line,
      id: new ObjectId().toHexString(),
      service: line.service ? new ObjectId(line.service) : null,
      amountPaise: amountOf(line),
    })),
    ...{ feePaise: 0, deskPaise: 0, balancePaise: totals.totalPaise },
    ...{ voidedAt: null, replaces: replaced?._id ?? null, replacedBy: null },
    ...(input.course && { course: input.course }),
    ...(input.requestId && { requestId: input.requestId }),
    searchKeys: [
      ...searchKeysOf({ fullName: patient.fullName, reference: visit?.reference }),
      ...[number.replace(/\D/g, ''), number.slice(number.indexOf('/') + 1), String(serial)],
    ],
    ...{ createdAt: now(), updatedAt: now() },
  }
  await db.bills.insertOne(bill, { session })
  await recordAudit(deps, session, {
    ...{ actor, action: 'issued', subject: 'bills', documentId: _id.toHexString() },
    detail: `${number}, ${formatPaise(bill.totalPaise)}`,
  })

  const earlier = appointment ? { appointment } : replaced && { bill: replaced._id }
  if (earlier) await db.payments.updateMany(earlier, { $set: { bill: _id } }, { session })
  // Its lines now share the money that was paid before it.
  const paymentIds = visit?.paymentId ? [visit.paymentId] : []
  if (earlier) await recordChange(deps, session, { visit: appointment, bill: _id, paymentIds })
  if (appointment) await flagAdvance(deps, session, appointment, false)
  if (replaced) {
    await db.bills.updateOne({ _id: replaced._id }, { $set: { replacedBy: _id } }, { session })
    await refreshBalance(deps, session, replaced)
  }
  if (input.feeUnpaid && input.payments?.length) {
    const { feePaise } = await refreshBalance(deps, session, bill)
    if (feePaise > 0) throw refusals.feeJustPaid()
  }
  for (const payment of input.payments ?? [])
    await addPayment(deps, session, actor, { ...payment, bill: _id })
  // Someone who pays now is at the desk.
  if (visit && !input.payments?.length) await announceBilledFee(deps, session, visit)
  return refreshBalance(deps, session, bill)
}
