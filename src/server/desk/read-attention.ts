import type { ClinicView } from '@/domain/clinic'
import { clinicClock } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { readCalendar } from '@/server/schedule/read-schedule'
import { readMoneyAttention } from './read-money-attention'
import { readOverdueBackup } from './read-overdue-backup'
import { toDeskAppointment } from './to-desk-appointment'

async function readTouchedByHours(deps: Deps, clinic: ClinicView) {
  const now = deps.now()
  const first = clinicClock(now).date
  const confirmed = await deps.db.appointments
    .find({
      $or: [
        { status: 'confirmed', date: { $gte: first } },
        { closedByClinic: true, status: 'confirmed' },
      ],
    })
    .sort({ date: 1, time: 1 })
    .toArray()
  const calendar = await readCalendar(deps.db, first, confirmed.at(-1)?.date)
  const visits = confirmed.map((each) => ({ ...each, state: calendar.stateOf(each, now) }))

  const withinSeats = visits.filter(({ state, overbooked }) => state === 'upcoming' && !overbooked)
  const counts = new Map<string, number>()
  for (const { date, time } of withinSeats)
    counts.set(date + time, (counts.get(date + time) ?? 0) + 1)
  const crowded = withinSeats.filter(
    ({ date, time }) => (counts.get(date + time) ?? 0) > calendar.plan(date).seatsPerSlot,
  )
  const forDesk = (each: (typeof visits)[number]) => toDeskAppointment(each, each.state, clinic)
  return {
    closedOn: visits.filter(({ state }) => state === 'closed').map(forDesk),
    crowded: crowded.map(forDesk),
  }
}

/** Everything that waits for a person. Only a super admin is shown the accounts. */
export async function readAttention(deps: Deps, clinic: ClinicView, superAdmin: boolean) {
  const { db, payload } = deps
  const [pending, touched, money, mail, users, backup] = await Promise.all([
    db.appointments.find({ status: 'pending' }).toArray(),
    readTouchedByHours(deps, clinic),
    readMoneyAttention(deps),
    db.outbox
      .find({ status: { $in: ['waiting', 'failed'] }, problem: { $type: 'string' } })
      .limit(50)
      .toArray(),
    superAdmin
      ? payload.find({ collection: 'users', where: { role: { equals: 'pending' } }, limit: 50 })
      : { docs: [] },
    readOverdueBackup(deps),
  ])
  return {
    pending: pending.map((each) => toDeskAppointment(each, 'pending', clinic)),
    ...touched,
    ...money,
    mail: mail.map(({ _id, to, kind, status, problem, appointment }) => ({
      id: _id.toHexString(),
      to,
      kind,
      status,
      problem,
      appointmentId: appointment?.toHexString(),
    })),
    accounts: users.docs.map(({ id, name, email }) => ({ id, name, email })),
    backup,
  }
}

export type Attention = Awaited<ReturnType<typeof readAttention>>
