// Through the driver: every payment and move comes here, and Payload's reads cost more.
import { minutesOf, visitState, type Timed, type Visit } from '@/domain/appointments/visit-state'
import { indexByLabel, USUAL_MINUTES } from '@/domain/catalogue/service'
import { planDay, toTimetable, type DayPlan, type Schedule } from '@/domain/schedule/timetable'
import { USUAL_SCHEDULE as usual } from '@/domain/schedule/usual-schedule'
import type { Schedule as ScheduleDocument, SpecialDay } from '@/payload-types'
import { EVER_PUBLISHED, toServices } from '@/server/catalogue/read-services'
import type { Database } from '@/server/db/database'
import type { StoredService } from '@/server/db/documents'
import { readTogether } from '@/server/db/read-together'
import type { Deps } from '@/server/deps'

const SCHEDULE = { globalType: 'schedule' }

function toSchedule(saved?: ScheduleDocument | null): Schedule {
  if (!saved) return usual
  return {
    feePaise: saved.feePaise,
    seatsPerSlot: saved.seatsPerSlot,
    startEveryMinutes: saved.startEveryMinutes ?? usual.startEveryMinutes,
    hours: toTimetable(saved.clinicHours),
    notice: {
      days: saved.noticeDays ?? usual.notice.days,
      hours: saved.noticeHours ?? usual.notice.hours,
    },
    freeChangeHours: saved.freeChangeHours ?? usual.freeChangeHours,
    hijriAdjustment: saved.hijriAdjustment ?? usual.hijriAdjustment,
  }
}

export const readSchedule = async (db: Database) =>
  toSchedule(await db.globals.findOne<ScheduleDocument>(SCHEDULE))

const toSpecialDay = (day: SpecialDay) => ({
  from: day.date,
  until: day.until || day.date,
  closed: day.closed ?? false,
  hours: day.hours ?? [],
  seatsPerSlot: day.seatsPerSlot ?? null,
  note: day.note || null,
})

export interface CalendarRows {
  schedule: ScheduleDocument[]
  specialDays: SpecialDay[]
  services: StoredService[]
}

export const calendarQueries = (db: Database, first: string, last: string) => ({
  schedule: { from: db.globals.collectionName, pipeline: [{ $match: SCHEDULE }] },
  specialDays: {
    from: db.specialDays.collectionName,
    pipeline: [
      {
        $match: {
          date: { $lte: last },
          $or: [{ date: { $gte: first } }, { until: { $gte: first } }],
        },
      },
      // Of two entries for the same dates, the later one wins.
      { $sort: { createdAt: -1 } },
    ],
  },
  services: { from: db.services.collectionName, pipeline: EVER_PUBLISHED },
})

export function toCalendar(rows: CalendarRows) {
  const schedule = toSchedule(rows.schedule[0])
  const specialDays = rows.specialDays.map(toSpecialDay)
  const services = toServices(rows.services)
  const serviceOf = indexByLabel(services)
  const plans = new Map<string, DayPlan>()
  function plan(date: string, label?: string, length?: number) {
    const service = serviceOf(label)
    const minutes = length ?? service?.minutes ?? USUAL_MINUTES
    const timetable = service?.timetable ?? null
    const key = `${date} ${minutes} ${(timetable && service?.id) ?? ''}`
    const planned = plans.get(key) ?? planDay(schedule, specialDays, { timetable, minutes }, date)
    plans.set(key, planned)
    return planned
  }
  const planFor = (visit: Timed & { service: string }) =>
    plan(visit.date, visit.service, minutesOf(visit))

  return {
    schedule,
    specialDays,
    services,
    serviceOf,
    plan,
    /** With the visit's own length, whatever its service's is now. */
    planFor,
    stateOf: (visit: Visit & { service: string }, now: Date) =>
      visitState(visit, planFor(visit), now),
  }
}

/** The settings, the services, and the plan of any day from `first` to `last`. */
export const readCalendar = async (db: Database, first: string, last = first) =>
  toCalendar(await readTogether<CalendarRows>(db, calendarQueries(db, first, last)))

/** For visits on any dates. */
export const readWholeCalendar = (db: Database) => readCalendar(db, '0000-01-01', '9999-12-31')

export const readVisitState = async ({ db, now }: Deps, visit: Visit & { service: string }) =>
  (await readCalendar(db, visit.date)).stateOf(visit, now())

export type Calendar = ReturnType<typeof toCalendar>
