import { WEEKDAYS, weekdayIndex, type Weekday } from '@/domain/clinic-time'

export interface Slot {
  date: string
  time: string
}

export interface Period {
  opens: string
  closes: string
}

export interface Timetable {
  periods: (Period & { days: Weekday[] })[]
  /** Whether a slot may start at the closing time itself. */
  slotAtClosing: boolean
}

/** Without the ids and nulls of a stored one. */
export const toTimetable = (
  stored: { periods?: Timetable['periods'] | null; slotAtClosing?: boolean | null } | undefined,
): Timetable => ({
  periods: (stored?.periods ?? []).map(({ days, opens, closes }) => ({ days, opens, closes })),
  slotAtClosing: stored?.slotAtClosing ?? false,
})

export interface Schedule {
  feePaise: number
  seatsPerSlot: number
  hours: Timetable
}

interface SpecialDay {
  from: string
  until: string
  closed: boolean
  hours: Period[]
  seatsPerSlot: number | null
  note: string | null
}

export interface DayPlan {
  /** A special day closes the whole date. */
  closure: boolean
  times: string[]
  seatsPerSlot: number
  note: string | null
}

export const HOURS_OF_DAY = Array.from(
  { length: 24 },
  (_, hour) => `${String(hour).padStart(2, '0')}:00`,
)

function startsWithin(periods: Period[], slotAtClosing = false) {
  return HOURS_OF_DAY.filter((time) =>
    periods.some(
      ({ opens, closes }) => time >= opens && (time < closes || (slotAtClosing && time === closes)),
    ),
  )
}

export const periodsOn = (timetable: Timetable, weekday: Weekday | undefined) =>
  timetable.periods.filter(({ days }) => days.some((day) => day === weekday))

/** The slots and seats of one day, with its special days applied. */
export function planDay(
  schedule: Schedule,
  specialDays: SpecialDay[],
  ownHours: Timetable | null,
  date: string,
): DayPlan {
  // Where entries overlap, the narrower one wins: Eid within Ramadan.
  const entries = specialDays
    .filter(({ from, until }) => from <= date && date <= until)
    .sort((a, b) => b.from.localeCompare(a.from) || a.until.localeCompare(b.until))
  const seatsPerSlot =
    entries.find((entry) => entry.seatsPerSlot)?.seatsPerSlot ?? schedule.seatsPerSlot

  const closure = entries.find((entry) => entry.closed)
  if (closure) return { closure: true, times: [], seatsPerSlot, note: closure.note }

  const timetable = ownHours ?? schedule.hours
  const usual = startsWithin(
    periodsOn(timetable, WEEKDAYS[weekdayIndex(date)]),
    timetable.slotAtClosing,
  )
  const note = entries.find((entry) => entry.note)?.note ?? null
  const changed = entries.find((entry) => entry.hours.length > 0)
  const open = (times: string[]) => ({ closure: false, times, seatsPerSlot, note })
  if (!changed) return open(usual)

  const special = startsWithin(changed.hours)
  if (ownHours) return open(usual.filter((time) => special.includes(time)))
  // A run of dates leaves the weekly holiday closed; a single date may open it.
  const staysClosed = usual.length === 0 && changed.from !== changed.until
  return open(staysClosed ? [] : special)
}
