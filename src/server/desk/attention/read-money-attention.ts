import { choicesFor } from '@/domain/money/fee-decision'
import type { FeeState } from '@/domain/money/fee'
import { CLOSED_DISPUTES } from '@/domain/money/refunds'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readDeskPayments, totalOf } from '@/server/money/desk-payments'
import { matchPatient } from '@/server/patients/known-patients'
import { readVisitAlerts } from '@/server/patients/read-alerts'

const OPEN_STATES: FeeState[] = [
  'undecided',
  'refund-owed',
  'refund-failed',
  'refund-stopped',
  'unmatched',
]

/** Gives a function from any of these visits, or none, to its patient's name and alert. */
async function readWhose(deps: Deps, visits: StoredAppointment[]) {
  const alertOf = await readVisitAlerts(deps, visits)
  return (visit?: StoredAppointment) => ({
    patient: visit?.fullName ?? null,
    alert: alertOf(visit?._id),
  })
}

async function readOpenPayments(deps: Deps) {
  const { db } = deps
  const checkouts = await db.checkouts
    .find({ 'payments.state': { $in: [...OPEN_STATES, 'refunded-by-hand'] } })
    .toArray()
  const appointments = await db.appointments
    .find({ token: { $in: checkouts.map(({ token }) => token) } })
    .toArray()
  const whose = await readWhose(deps, appointments)
  return checkouts.flatMap(({ token, payments }) =>
    payments
      .filter((entry) => OPEN_STATES.includes(entry.state) || choicesFor(entry).includes('noted'))
      .map((entry) => ({
        paymentId: entry.paymentId,
        amount: entry.amount - (entry.refundedAmount ?? 0) || entry.amount,
        state: entry.state,
        refundProblem: entry.refundProblem,
        ...whose(appointments.find((each) => each.token === token)),
        choices: choicesFor(entry),
      })),
  )
}

async function readUncaptured(deps: Deps) {
  const checkouts = await deps.db.checkouts
    .find({ 'uncaptured.problem': { $exists: true } })
    .toArray()
  const booked = await deps.db.appointments
    .find({ token: { $in: checkouts.map(({ token }) => token) } })
    .toArray()
  const rows = checkouts.flatMap(({ uncaptured, details, token }) => {
    const payer = details ?? booked.find((each) => each.token === token)
    return uncaptured ? { ...uncaptured, patient: payer?.fullName, phone: payer?.phone } : []
  })
  return Promise.all(
    rows.map(async (row) => {
      const { alert } = await matchPatient(deps, { fullName: row.patient, phone: row.phone })
      return { ...row, alert }
    }),
  )
}

async function readOpenDisputes(deps: Deps) {
  const { db } = deps
  const disputes = await db.disputes
    .find({ status: { $nin: CLOSED_DISPUTES } })
    .sort({ respondBy: 1 })
    .toArray()
  const appointments = await db.appointments
    .find({ paymentId: { $in: disputes.map(({ paymentId }) => paymentId) } })
    .toArray()
  const whose = await readWhose(deps, appointments)
  return disputes.map((dispute) => ({
    ...dispute,
    ...whose(appointments.find(({ paymentId }) => paymentId === dispute.paymentId)),
  }))
}

/** Money taken at the desk for a visit that was then cancelled or deleted. */
async function readAdvances(deps: Deps) {
  const flagged = await deps.db.payments.distinct('appointment', { undecided: true })
  const ids = flagged.flatMap((id) => id ?? [])
  const [payments, appointments] = await Promise.all([
    readDeskPayments(deps, ids),
    deps.db.appointments.find({ _id: { $in: ids } }).toArray(),
  ])
  const whose = await readWhose(deps, appointments)
  return ids.map((id) => {
    const own = payments.filter(({ appointment }) => id.equals(appointment))
    const visit = appointments.find(({ _id }) => _id.equals(id))
    return {
      appointmentId: id.toHexString(),
      amount: totalOf(own),
      reference: own[0]?.reference ?? '',
      receivedOn: own[0]?.receivedOn,
      ...whose(visit),
      phone: visit?.phone ?? null,
    }
  })
}

export async function readMoneyAttention(deps: Deps) {
  const [payments, uncaptured, disputes, advances] = await Promise.all([
    readOpenPayments(deps),
    readUncaptured(deps),
    readOpenDisputes(deps),
    readAdvances(deps),
  ])
  return { payments, uncaptured, disputes, advances }
}
