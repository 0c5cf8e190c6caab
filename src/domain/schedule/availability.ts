import { addDays, formatShortDay, slotStart } from '@/domain/clinic-time'
import type { Slot } from './timetable'

export interface DayAvailability {
  slots: { time: string; open: boolean }[]
  note: string | null
  /** The clinic is open, but nobody who could give this visit is at work. */
  unstaffed?: boolean
}

export interface WindowDay {
  date: string
  openSlots: number
  /** The day has no slots at all. A full day is not closed. */
  closed: boolean
  firstOpen: string | null
  note: string | null
  unstaffed?: boolean
  /** 17, 19 or 21, for a service that marks the Sunnah days. */
  sunnahDay?: number
}

export type SunnahDay = WindowDay & { sunnahDay: number }

/** Null for a day that can be booked. */
export function whyNoTimes({ closed, unstaffed, openSlots }: WindowDay) {
  if (closed) return 'Closed'
  if (unstaffed) return 'Not available'
  return openSlots === 0 ? 'Full' : null
}

/** A line for each run of days with the same note: 'Tue 5 Jan to Thu 7 Jan: Closed for Eid'. */
export function describeNotes(days: Pick<WindowDay, 'date' | 'note'>[]) {
  const runs: { first: string; last: string; note: string }[] = []
  for (const { date, note } of days) {
    const run = runs.at(-1)
    if (run?.note === note && addDays(run.last, 1) === date) run.last = date
    else if (note) runs.push({ first: date, last: date, note })
  }
  return runs.map(
    ({ first, last, note }) =>
      `${[...new Set([first, last])].map(formatShortDay).join(' to ')}: ${note}`,
  )
}

/** The `count` slots closest to the wanted one, in time order. */
export function nearestTo(wanted: Slot, free: Slot[], count = 4) {
  const start = (slot: Slot) => slotStart(slot).getTime()
  const distance = (slot: Slot) => Math.abs(start(slot) - start(wanted))
  return free
    .toSorted((a, b) => distance(a) - distance(b))
    .slice(0, count)
    .sort((a, b) => start(a) - start(b))
}
