import type { ClinicView } from '@/domain/clinic'
import { clinicClock } from '@/domain/clinic-time'
import type { FeeState } from '@/domain/money/fee'
import { isHitByClosure } from '@/server/appointments/patient-rights'
import type { Deps } from '@/server/deps'
import { readCalendar } from '@/server/schedule/read-schedule'
import { isRefundStuck } from './decide-fee'
import { toDeskAppointment } from './to-desk-appointment'

const OPEN_STATES: FeeState[] = ['undecided', 'refund-owed', 'refund-failed', 'unmatched']

async function readTouchedByHours({ db, now }: Deps) {
  const today = clinicClock(now()).date
  const upcoming = await db.appointments
    .find({ status: 'confirmed', date: { $gte: today }, arrivedAt: null })
    .sort({ date: 1, time: 1 })
    .toArray()
  const calendar = await readCalendar(db, today, upcoming.at(-1)?.date)
  const intended = upcoming.filter(({ overbooked }) => !overbooked)
  const counts = new Map<string, number>()
  for (const { date, time } of intended) counts.set(date + time, (counts.get(date + time) ?? 0) + 1)
  return {
    closedOn: upcoming.filter((each) => isHitByClosure(calendar, each)),
    crowded: intended.filter(
      (each) =>
        !isHitByClosure(calendar, each) &&
        (counts.get(each.date + each.time) ?? 0) > calendar.plan(each.date).seatsPerSlot,
    ),
  }
}

async function readOpenPayments({ db }: Deps) {
  const checkouts = await db.checkouts.find({ 'payments.state': { $in: OPEN_STATES } }).toArray()
  const appointments = await db.appointments
    .find({ token: { $in: checkouts.map(({ token }) => token) } })
    .toArray()
  return checkouts.flatMap(({ token, payments, refundAt }) =>
    payments
      .filter(({ state }) => OPEN_STATES.includes(state))
      .map(({ paymentId, amount, state, refundProblem }) => ({
        ...{ paymentId, amount, state, refundProblem },
        patient: appointments.find((each) => each.token === token)?.fullName ?? null,
        stuck: isRefundStuck({ state, refundProblem }, refundAt),
      })),
  )
}

/** Everything that waits for a person. Only a super admin is shown the accounts. */
export async function readAttention(deps: Deps, clinic: ClinicView, superAdmin: boolean) {
  const { db, payload } = deps
  const [pending, touched, payments, mail, users] = await Promise.all([
    db.appointments.find({ status: 'pending' }).toArray(),
    readTouchedByHours(deps),
    readOpenPayments(deps),
    db.outbox
      .find({ status: { $in: ['waiting', 'failed'] }, problem: { $type: 'string' } })
      .limit(50)
      .toArray(),
    superAdmin
      ? payload.find({ collection: 'users', where: { role: { equals: 'pending' } }, limit: 50 })
      : { docs: [] },
  ])
  const forDesk = (appointments: typeof pending) =>
    appointments.map((each) => toDeskAppointment(each, clinic))
  return {
    pending: forDesk(pending),
    closedOn: forDesk(touched.closedOn),
    crowded: forDesk(touched.crowded),
    payments,
    mail: mail.map(({ _id, to, kind, status, problem, appointment }) => ({
      id: _id.toHexString(),
      to,
      kind,
      status,
      problem,
      appointmentId: appointment?.toHexString(),
    })),
    accounts: users.docs.map(({ id, name, email }) => ({ id, name, email })),
  }
}

export type Attention = Awaited<ReturnType<typeof readAttention>>
