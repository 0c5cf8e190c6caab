import type { Payload } from 'payload'
import { planDay, type Schedule, type SpecialDay, type Timetable } from '@/domain/timetable'
import { timetableFor } from '@/domain/services'
import type { Schedule as ScheduleDocument } from '@/payload-types'

const toTimetable = ({
  periods,
  slotAtClosing,
}: NonNullable<ScheduleDocument['clinicHours']>): Timetable => ({
  periods: (periods ?? []).map(({ days, opens, closes }) => ({ days, opens, closes })),
  slotAtClosing: slotAtClosing ?? false,
})

export async function readSchedule(payload: Payload): Promise<Schedule> {
  const schedule = await payload.findGlobal({ slug: 'schedule', depth: 0 })
  return {
    feePaise: schedule.feePaise,
    seatsPerSlot: schedule.seatsPerSlot,
    timetables: {
      clinic: toTimetable(schedule.clinicHours ?? {}),
      greekRegimen: toTimetable(schedule.greekRegimenHours ?? {}),
    },
  }
}

async function readSpecialDays(
  payload: Payload,
  first: string,
  last: string,
): Promise<SpecialDay[]> {
  const { docs } = await payload.find({
    collection: 'special-days',
    where: {
      date: { less_than_equal: last },
      or: [{ date: { greater_than_equal: first } }, { until: { greater_than_equal: first } }],
    },
    pagination: false,
    depth: 0,
  })
  return docs.map((day) => ({
    from: day.date,
    until: day.until || day.date,
    closed: day.closed ?? false,
    hours: day.hours ?? [],
    seatsPerSlot: day.seatsPerSlot ?? null,
    note: day.note || null,
  }))
}

/** The fee, and the plan of any day from `first` to `last`. */
export async function readCalendar(payload: Payload, first: string, last = first) {
  const [schedule, specialDays] = await Promise.all([
    readSchedule(payload),
    readSpecialDays(payload, first, last),
  ])
  return {
    feePaise: schedule.feePaise,
    plan: (date: string, service?: string) =>
      planDay(schedule, specialDays, timetableFor(service), date),
  }
}
