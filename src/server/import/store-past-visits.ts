// Visits that are over compete for nothing and tell nobody, so they are written in bulk and not
// through `applyChange`.
import { ObjectId, type ClientSession } from 'mongodb'
import { ownsSeat } from '@/domain/appointments/appointment'
import { searchKeysOf } from '@/domain/appointments/search-keys'
import { clinicClock } from '@/domain/clinic-time'
import { newReference, newToken } from '@/server/appointments/identifiers'
import type { StoredAppointment, StoredSeat } from '@/server/db/documents'
import { recordChange } from '@/server/db/report-changes'
import type { Deps } from '@/server/deps'

export type NewVisit = Omit<StoredAppointment, 'reference' | 'token' | 'revision' | 'updatedAt'>

async function addSeats({ db, now }: Deps, session: ClientSession, visits: StoredAppointment[]) {
  const taken = await db.seats
    .aggregate<{ _id: string; number: number }>(
      [
        { $match: { date: { $in: [...new Set(visits.map(({ date }) => date))] } } },
        { $group: { _id: { $concat: ['$date', '$time'] }, number: { $max: '$number' } } },
        { $match: { _id: { $in: visits.map(({ date, time }) => date + time) } } },
      ],
      { session, hint: { date: 1, time: 1, number: 1 } },
    )
    .toArray()
  const last = new Map(taken.map(({ _id, number }) => [_id, number]))
  const seats = visits.map(({ _id: appointment, date, time, minutes }): StoredSeat => {
    const number = (last.get(date + time) ?? 0) + 1
    last.set(date + time, number)
    return {
      ...{ _id: new ObjectId(), date, time, number, appointment, minutes },
      ...{ practitioner: null, cleaningMinutes: 0, createdAt: now(), updatedAt: now() },
    }
  })
  if (seats.length > 0) await db.seats.insertMany(seats, { session })
}

export async function storePastVisits(deps: Deps, session: ClientSession, past: NewVisit[]) {
  if (past.length === 0) return
  const visits = past.map((each): StoredAppointment => {
    const visit = { ...each, reference: newReference(), token: newToken(), revision: 1 }
    return { ...visit, searchKeys: searchKeysOf(visit), updatedAt: deps.now() }
  })
  await deps.db.appointments.insertMany(visits, { session })
  await addSeats(
    deps,
    session,
    visits.filter(({ status }) => ownsSeat(status)),
  )
  await recordChange(deps, session, {
    days: [
      ...new Set(visits.flatMap(({ date, createdAt }) => [date, clinicClock(createdAt).date])),
    ],
    patients: visits.flatMap(({ patient }) => patient ?? []),
  })
}
