import { formatTime, WEEKDAYS } from '@/domain/clinic-time'
import { periodsOn, type Timetable } from './timetable'

export interface HoursLine {
  days: string
  hours: string[]
}

const CLOSED = 'Closed'
const clock = (time: string) => formatTime(time).replace(/^0/, '')
const dayName = (index: number) =>
  (WEEKDAYS[index] ?? '').replace(/^./, (first) => first.toUpperCase())

/** [0, 1, 2, 3, 5, 6] is 'Monday to Thursday and Saturday to Sunday'. */
function describeDays(days: number[]) {
  const lasts = days.filter((day) => !days.includes(day + 1))
  const runs = days
    .filter((day) => !days.includes(day - 1))
    .map((first, run) => {
      const last = lasts[run] ?? first
      return first === last ? dayName(first) : `${dayName(first)} to ${dayName(last)}`
    })
  return new Intl.ListFormat('en-IN').format(runs)
}

/** A timetable in words: days with the same hours share a line, and closed days come last. */
export function describeTimetable(timetable: Timetable): HoursLine[] {
  const daysByHours = new Map<string, number[]>()
  WEEKDAYS.forEach((weekday, index) => {
    const hours = periodsOn(timetable, weekday)
      .sort((a, b) => a.opens.localeCompare(b.opens))
      .map(({ opens, closes }) => `${clock(opens)} to ${clock(closes)}`)
    const key = hours.join('\n') || CLOSED
    daysByHours.set(key, [...(daysByHours.get(key) ?? []), index])
  })
  return [...daysByHours]
    .sort(([a], [b]) => Number(a === CLOSED) - Number(b === CLOSED))
    .map(([hours, days]) => ({ days: describeDays(days), hours: hours.split('\n') }))
}
