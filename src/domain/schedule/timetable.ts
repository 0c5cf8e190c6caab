import { WEEKDAYS, weekdayIndex, type Weekday } from '@/domain/clinic-time'
import { coveredBy, QUARTER_HOURS, spanBetween, toMinutes } from './spans'

export interface Slot {
  date: string
  time: string
}

interface Period {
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

/** How soon a patient may book online. */
export interface Notice {
  /** 0 is the same day, and 1 tomorrow. */
  days: number
  /** For the same day only. */
  hours: number
}

export interface Schedule {
  feePaise: number
  seatsPerSlot: number
  startEveryMinutes: number
  hours: Timetable
  notice: Notice
  freeChangeHours: number
  /** How many days after Umm al-Qura's calendar the local month begins. */
  hijriAdjustment: number
}

interface SpecialDay {
  from: string
  until: string
  closed: boolean
  hours: Period[]
  seatsPerSlot: number | null
  note: string | null
}

/** What a plan is for: a service, or a visit with its own length. */
export interface PlanSubject {
  minutes: number
  /** Null keeps the clinic's hours. */
  timetable: Timetable | null
}

export interface DayPlan {
  /** A special day closes the whole date. */
  closure: boolean
  /** The starts that are offered. */
  times: string[]
  /** Also true between those starts, so that a change of their spacing closes no booking. */
  isOpenAt: (time: string) => boolean
  seatsPerSlot: number
  note: string | null
}

type StartRule = (start: number) => boolean

/**
 * A visit must end by closing time. One of an hour may also start on any hour before it and, with
 * `slotAtClosing`, as late as closing time itself.
 */
function startRule(periods: Period[], minutes: number, slotAtClosing = false): StartRule {
  const open = coveredBy(periods.map(({ opens, closes }) => spanBetween(opens, closes)))
  const mayOverrun = (start: number, closes: number) =>
    minutes === 60 && (slotAtClosing ? start <= closes : start < closes && start % 60 === 0)
  return (start) =>
    open.some(
      (span) => start >= span.start && (start + minutes <= span.end || mayOverrun(start, span.end)),
    )
}

export const periodsOn = ({ periods }: Pick<Timetable, 'periods'>, weekday: Weekday | undefined) =>
  periods.filter(({ days }) => days.some((day) => day === weekday))

/** The starts and seats of one day, with its special days applied. */
export function planDay(
  schedule: Pick<Schedule, 'hours' | 'seatsPerSlot' | 'startEveryMinutes'>,
  specialDays: SpecialDay[],
  { minutes, timetable: ownHours }: PlanSubject,
  date: string,
): DayPlan {
  // Where entries overlap, the narrower one wins: Eid within Ramadan.
  const entries = specialDays
    .filter(({ from, until }) => from <= date && date <= until)
    .sort((a, b) => b.from.localeCompare(a.from) || a.until.localeCompare(b.until))
  const closure = entries.find((entry) => entry.closed)
  const plan = (mayStart: StartRule): DayPlan => ({
    closure: !!closure,
    times: QUARTER_HOURS.filter(
      (_, index) => (index * 15) % schedule.startEveryMinutes === 0 && mayStart(index * 15),
    ),
    isOpenAt: (time) => mayStart(toMinutes(time)),
    seatsPerSlot:
      entries.find((entry) => entry.seatsPerSlot)?.seatsPerSlot ?? schedule.seatsPerSlot,
    note: (closure ?? entries.find((entry) => entry.note))?.note ?? null,
  })
  if (closure) return plan(() => false)

  const timetable = ownHours ?? schedule.hours
  const periods = periodsOn(timetable, WEEKDAYS[weekdayIndex(date)])
  const usual = startRule(periods, minutes, timetable.slotAtClosing)
  const changed = entries.find((entry) => entry.hours.length > 0)
  if (!changed) return plan(usual)

  const special = startRule(changed.hours, minutes)
  if (ownHours) return plan((start) => usual(start) && special(start))
  // A run of dates leaves the weekly holiday closed; a single date may open it.
  return plan(periods.length === 0 && changed.from !== changed.until ? usual : special)
}
