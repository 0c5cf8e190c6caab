import { slotStart } from './clinic-time'
import type { Slot } from './timetable'

export interface DayAvailability {
  slots: { time: string; open: boolean }[]
  note: string | null
}

export interface WindowDay {
  date: string
  openSlots: number
  /** No slots at all, as against a day that is full. */
  closed: boolean
  firstOpen: string | null
  note: string | null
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
