// Through the driver: every payment and move comes here, and Payload's reads cost more.
import { visitState, type Visit } from '@/domain/appointments/visit-state'
import { timetableFor } from '@/domain/catalogue/services'
import { planDay, type Schedule, type Timetable } from '@/domain/schedule/timetable'
import { USUAL_SCHEDULE } from '@/domain/schedule/usual-schedule'
import type { Schedule as ScheduleDocument } from '@/payload-types'
import type { Database } from '@/server/db/database'
import type { Deps } from '@/server/deps'

const toTimetable = ({
  periods,
  slotAtClosing,
}: ScheduleDocument['clinicHours'] = {}): Timetable => ({
  periods: (periods ?? []).map(({ days, opens, closes }) => ({ days, opens, closes })),
  slotAtClosing: slotAtClosing ?? false,
})

export async function readSchedule(db: Database): Promise<Schedule> {
  const saved = await db.globals.findOne<ScheduleDocument>({ globalType: 'schedule' })
  if (!saved) return USUAL_SCHEDULE
  return {
    feePaise: saved.feePaise,
    seatsPerSlot: saved.seatsPerSlot,
    timetables: {
      clinic: toTimetable(saved.clinicHours),
      greekRegimen: toTimetable(saved.greekRegimenHours),
    },
  }
}

async function readSpecialDays(db: Database, first: string, last: string) {
  const days = await db.specialDays
    .find({
      date: { $lte: last },
      $or: [{ date: { $gte: first } }, { until: { $gte: first } }],
    })
    // Of two entries for the same dates, the later one wins.
    .sort({ createdAt: -1 })
    .toArray()
  return days.map((day) => ({
    from: day.date,
    until: day.until || day.date,
    closed: day.closed ?? false,
    hours: day.hours ?? [],
    seatsPerSlot: day.seatsPerSlot ?? null,
    note: day.note || null,
  }))
}

/** The fee, and the plan of any day from `first` to `last`. */
export async function readCalendar(db: Database, first: string, last = first) {
  const [schedule, specialDays] = await Promise.all([
    readSchedule(db),
    readSpecialDays(db, first, last),
  ])
  const plan = (date: string, service?: string) =>
    planDay(schedule, specialDays, timetableFor(service), date)

  return {
    feePaise: schedule.feePaise,
    plan,
    stateOf: (visit: Visit & { service: string }, now: Date) =>
      visitState(visit, plan(visit.date, visit.service), now),
  }
}

/** For visits on any dates. */
export const readWholeCalendar = (db: Database) => readCalendar(db, '0000-01-01', '9999-12-31')

export const readVisitState = async ({ db, now }: Deps, visit: Visit & { service: string }) =>
  (await readCalendar(db, visit.date)).stateOf(visit, now())

export type Calendar = Awaited<ReturnType<typeof readCalendar>>
