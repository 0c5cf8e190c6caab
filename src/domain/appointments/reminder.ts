import { addDays, after, clinicClock, HOUR, slotStart } from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'

export const REMIND_AT = '10:00'
export const REMIND_GAP = 2 * HOUR

/** 10:00 the day before, but not on the heels of the confirmation, and never on the day itself. */
export function reminderTime({ date }: Slot, bookedAt: Date) {
  const usual = slotStart({ date: addDays(date, -1), time: REMIND_AT })
  const earliest = after(bookedAt, REMIND_GAP)
  const time = usual < earliest ? earliest : usual
  return clinicClock(time).date < date ? time : null
}
