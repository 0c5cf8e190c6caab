import { ObjectId, type ClientSession } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import type { Method } from '@/domain/money/desk-payment'
import { formatPaise, sum } from '@/domain/money/paise'
import { recordAudit, staffIn, type Actor } from '@/server/audit/record-audit'
import type { StoredAppointment, StoredDeskPayment } from '@/server/db/documents'
import { inTransaction, lockKey } from '@/server/db/transaction'
import { recordChangedDays } from '@/server/db/report-changes'
import type { Deps } from '@/server/deps'
import { findStandingBill, refreshBalance } from './bills/bill-balance'

/** The payments of these appointments that are not voided, oldest first. */
export const readDeskPayments = ({ db }: Deps, appointments: ObjectId[], session?: ClientSession) =>
  db.payments
    .find({ appointment: { $in: appointments }, voidedAt: null }, { session })
    .sort({ createdAt: 1, _id: 1 })
    .toArray()

export const totalOf = (payments: StoredDeskPayment[]) =>
  sum(payments.map(({ amountPaise }) => amountPaise))

/** A visit, a bill, or both. */
type PaidFor = Pick<StoredDeskPayment, 'appointment' | 'bill'>

/** A payment on a visit's bill is the visit's too, and the other way round. */
async function resolvePaidFor(
  deps: Deps,
  session: ClientSession,
  named: PaidFor & { amountPaise?: number },
) {
  const { db } = deps
  const bill = named.bill && (await db.bills.findOne({ _id: named.bill }, { session }))
  if (named.bill && !bill) throw refusals.unknownBill()
  if (bill && named.appointment && !named.appointment.equals(bill.appointment))
    throw refusals.notThatVisitsBill()
  // What a voided bill still holds can be handed back.
  if (bill?.voidedAt && !(bill.deskPaise > 0 && (named.amountPaise ?? 0) < 0))
    throw refusals.billVoided(bill.number)
  if (bill && !bill.appointment)
    return { appointment: null, bill: bill._id, reference: bill.number }

  const appointment = named.appointment ?? bill?.appointment
  if (!appointment) throw refusals.paymentForNothing()
  const known =
    (await db.appointments.findOne({ _id: appointment }, { session })) ??
    (await db.payments.findOne({ appointment }, { session }))
  if (!known) throw refusals.appointmentGone()
  const standing = bill ?? (await findStandingBill(deps, appointment, session))
  return { appointment, bill: standing?._id ?? null, reference: known.reference }
}

/** Whether an online fee counts towards it. A covered visit's does not count on the bill for its extras. */
export async function countsFee(
  { db }: Deps,
  session: ClientSession,
  { appointment, bill }: PaidFor,
) {
  if (bill) return !!(await db.bills.findOne({ _id: bill, feePaise: { $gt: 0 } }, { session }))
  if (!appointment) return false
  return !!(await db.appointments.findOne(
    { _id: appointment, consultationFeePaid: true },
    { session },
  ))
}

export async function staffNamed({ db }: Deps, actor: Actor) {
  const id = staffIn(actor) ?? null
  const account = id && (await db.mongo.collection<{ name: string }>('users').findOne({ _id: id }))
  return { id, name: account?.name ?? null }
}

/** What the server sets on a payment. The names are copies, which outlast a deleted visit or account. */
export async function serverFieldsOf(
  deps: Deps,
  session: ClientSession,
  named: PaidFor & { amountPaise?: number },
  actor: Actor,
) {
  const paidFor = await resolvePaidFor(deps, session, named)
  const taker = await staffNamed(deps, actor)
  return {
    receivedOn: clinicClock(deps.now()).date,
    ...paidFor,
    takenBy: taker.id,
    takerName: taker.name,
  }
}

/** Staff must hand back or keep what was paid for a visit that is cancelled or deleted, unless a bill accounts for it. */
export async function flagAdvance(
  deps: Deps,
  session: ClientSession,
  appointment: ObjectId,
  undecided: boolean,
) {
  return deps.db.payments.updateMany(
    {
      appointment,
      ...(undecided ? { undecided: { $ne: true }, bill: null } : { undecided: true }),
    },
    { $set: { undecided } },
    { session },
  )
}

async function copyTotal(deps: Deps, session: ClientSession, appointment: ObjectId) {
  // The appointment may be deleted, so it cannot be what makes two hand-backs conflict.
  await lockKey(deps.db, session, `payments:${appointment.toHexString()}`)
  const payments = await readDeskPayments(deps, [appointment], session)
  const amountAtCentre = totalOf(payments)
  if (amountAtCentre < 0) {
    throw refusals.overHandedBack(-amountAtCentre)
  }
  if (amountAtCentre === 0) await flagAdvance(deps, session, appointment, false)
  const last = payments.findLast(({ amountPaise }) => amountPaise > 0)
  return { amountAtCentre, methodAtCentre: last?.method ?? null }
}

function audit(
  deps: Deps,
  session: ClientSession,
  actor: Actor,
  action: string,
  { _id, amountPaise, method, reference }: StoredDeskPayment,
) {
  return recordAudit(deps, session, {
    actor,
    action,
    subject: 'payments',
    documentId: _id.toHexString(),
    detail: `${formatPaise(amountPaise)}, ${method}, ${reference ?? ''}`,
  })
}

/** Checks the visit's total, and renews the copy on its appointment. */
async function followOnVisit(deps: Deps, session: ClientSession, _id: ObjectId, rose: boolean) {
  const total = await copyTotal(deps, session, _id)
  await deps.db.appointments.updateOne(
    // A change that wrote `amountAtCentre` already has this total, and has counted its revision.
    { _id, $nor: [total] },
    { $set: { ...total, updatedAt: deps.now() }, $inc: { revision: 1 } },
    { session },
  )
  const standing = { _id, status: { $ne: 'cancelled' } } as const
  if (rose && !(await deps.db.appointments.findOne(standing, { session })))
    await flagAdvance(deps, session, _id, true)
}

async function followOnBill(
  deps: Deps,
  session: ClientSession,
  _id: ObjectId,
  isNewMoney: boolean,
) {
  const bill = await deps.db.bills.findOne({ _id }, { session })
  if (!bill) throw refusals.unknownBill()
  const { deskPaise, balancePaise } = await refreshBalance(deps, session, bill)
  if (deskPaise < 0) throw refusals.overHandedBack(-deskPaise)
  if (isNewMoney && balancePaise < 0) throw refusals.overpaid(-balancePaise)
}

/** After a payment is added or voided. A correction brings no new money, so it cannot overpay. */
export async function followPayment(
  deps: Deps,
  session: ClientSession,
  actor: Actor,
  payment: StoredDeskPayment,
  isCorrection = !!payment.voidedAt,
) {
  const { appointment, bill, amountPaise, voidedAt } = payment
  const rose = voidedAt ? amountPaise < 0 : amountPaise > 0
  if (appointment) await followOnVisit(deps, session, appointment, rose)
  if (bill) await followOnBill(deps, session, bill, rose && !isCorrection)
  await recordChangedDays(deps, session, [payment.receivedOn])
  await audit(deps, session, actor, voidedAt ? 'voided' : 'created', payment)
}

export async function voidPayment(
  deps: Deps,
  session: ClientSession,
  actor: Actor,
  _id: ObjectId,
  voidReason: string,
) {
  const voided = await deps.db.payments.findOneAndUpdate(
    { _id, voidedAt: null },
    { $set: { voidedAt: deps.now(), voidReason, updatedAt: deps.now() } },
    { session, returnDocument: 'after' },
  )
  if (!voided) throw refusals.alreadyVoided()
  await followPayment(deps, session, actor, voided)
}

/** `receivedOn` is given only to correct an earlier payment. */
export async function addPayment(
  deps: Deps,
  session: ClientSession,
  actor: Actor,
  fields: PaidFor & { amountPaise: number; method: Method; receivedOn?: string },
) {
  const payment = {
    _id: new ObjectId(),
    ...(await serverFieldsOf(deps, session, fields, actor)),
    ...fields,
    createdAt: deps.now(),
    updatedAt: deps.now(),
  }
  await deps.db.payments.insertOne(payment, { session })
  await followPayment(deps, session, actor, payment, !!fields.receivedOn)
}

type DeskTotal = Pick<StoredAppointment, 'amountAtCentre' | 'methodAtCentre'>

/** Writing `amountAtCentre` records the difference. Writing the method alone corrects the last payment's. */
export async function setDeskTotal(
  deps: Deps,
  session: ClientSession,
  actor: Actor,
  appointment: ObjectId,
  before: DeskTotal | null,
  { amountAtCentre, methodAtCentre }: DeskTotal,
) {
  const method = methodAtCentre ?? before?.methodAtCentre ?? 'cash'
  const difference = (amountAtCentre ?? 0) - (before?.amountAtCentre ?? 0)
  if (difference !== 0)
    return addPayment(deps, session, actor, { appointment, amountPaise: difference, method })
  if (!amountAtCentre || method === (before?.methodAtCentre ?? 'cash')) return

  const payments = await readDeskPayments(deps, [appointment], session)
  const last = payments.findLast(({ amountPaise }) => amountPaise > 0)
  if (!last) return
  const { amountPaise, receivedOn } = last
  await addPayment(deps, session, actor, { appointment, amountPaise, method, receivedOn })
  await voidPayment(deps, session, actor, last._id, 'The method was corrected')
}

/** Staff keep what was paid at the desk for a cancelled or deleted visit. */
export function keepAdvance(deps: Deps, actor: Actor, appointment: ObjectId) {
  return inTransaction(deps.db, async (session) => {
    const { modifiedCount } = await flagAdvance(deps, session, appointment, false)
    if (modifiedCount === 0) throw refusals.notUndecided()
    await recordAudit(deps, session, {
      actor,
      action: 'kept the desk payment',
      subject: 'appointments',
      documentId: appointment.toHexString(),
    })
  })
}
