import { ObjectId, type ClientSession } from 'mongodb'
import { minutesOf } from '@/domain/appointments/visit-state'
import { USUAL_MINUTES } from '@/domain/catalogue/service'
import type { Day, Need, Seated } from '@/domain/schedule/fit'
import { preferenceOf, type Preference } from '@/domain/schedule/preference'
import type { Database } from '@/server/db/database'
import type { StoredAppointment, StoredSeat } from '@/server/db/documents'
import { readTogether } from '@/server/db/read-together'
import type { Deps } from '@/server/deps'
import { rotaQueries, toRota, type Rota, type RotaRows } from './read-rota'
import { calendarQueries, toCalendar, type Calendar, type CalendarRows } from './read-schedule'

/** All that decides whether a visit fits, but for the seats. */
export type Diary = Calendar & Rota

export async function readDiary(db: Database, first: string, last = first): Promise<Diary> {
  const rows = await readTogether<CalendarRows & RotaRows>(db, {
    ...calendarQueries(db, first, last),
    ...rotaQueries(db, first, last),
  })
  return { ...toCalendar(rows), ...toRota(rows) }
}

type Booked = Pick<
  StoredAppointment,
  'service' | 'minutes' | 'cleaningMinutes' | 'askedFor' | 'womanPractitioner'
>

/** What a booked visit needs: the length that it was sold with, and whom its patient asked for. */
export const needOfVisit = ({ serviceOf }: Calendar, visit: Booked): Need => ({
  minutes: minutesOf(visit),
  cleaningMinutes: visit.cleaningMinutes ?? 0,
  serviceId: serviceOf(visit.service)?.id ?? null,
  preference: preferenceOf(visit),
})

export const seatedAs = (calendar: Calendar, visit: StoredAppointment): Seated => ({
  ...needOfVisit(calendar, visit),
  time: visit.time,
  practitioner: visit.practitioner?.toHexString() ?? null,
})

/** What a new visit for this service would need. */
export function needOfService(calendar: Calendar, label?: string, preference: Preference = null) {
  const {
    id = null,
    minutes = USUAL_MINUTES,
    cleaningMinutes = 0,
  } = calendar.serviceOf(label) ?? {}
  return { minutes, cleaningMinutes, serviceId: id, preference }
}

export interface Seat extends Seated {
  date: string
  number: number
}

type SeatRow = Pick<
  StoredSeat,
  'date' | 'time' | 'number' | 'minutes' | 'cleaningMinutes' | 'practitioner' | 'appointment'
>

/** The seats as `fit` takes them. One whose practitioner has been deleted counts as unassigned. */
export async function toSeats(
  { db }: Deps,
  diary: Diary,
  rows: SeatRow[],
  session?: ClientSession,
): Promise<Seat[]> {
  const known = new Set(diary.practitioners.map(({ id }) => id))
  const unassigned = new Map<string, Seat>()
  const seats = rows.map((row) => {
    const assigned = row.practitioner?.toHexString() ?? ''
    const seat: Seat = {
      date: row.date,
      time: row.time,
      number: row.number,
      minutes: minutesOf(row),
      cleaningMinutes: row.cleaningMinutes ?? 0,
      practitioner: known.has(assigned) ? assigned : null,
      serviceId: null,
      preference: null,
    }
    if (known.size > 0 && !seat.practitioner && row.appointment)
      unassigned.set(row.appointment.toHexString(), seat)
    return seat
  })
  if (unassigned.size === 0) return seats

  const visits = await db.appointments
    .find({ _id: { $in: [...unassigned.keys()].map((id) => new ObjectId(id)) } }, { session })
    .project<Booked & { _id: ObjectId }>({ service: 1, askedFor: 1, womanPractitioner: 1 })
    .toArray()
  for (const visit of visits) {
    const { serviceId, preference } = needOfVisit(diary, visit)
    Object.assign(unassigned.get(visit._id.toHexString()) ?? {}, { serviceId, preference })
  }
  return seats
}

export const dayOf = <Each extends Seated>(
  { practitioners, blocks }: Rota,
  date: string,
  rooms: number,
  seats: Each[],
): Day<Each> => ({
  ...{ date, rooms, practitioners, seats },
  blocks: blocks.filter((block) => block.date === date),
})
