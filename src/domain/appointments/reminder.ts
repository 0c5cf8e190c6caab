import { addDays, after, clinicClock, HOUR, slotStart } from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'

/** 10:00 the day before, but not on the heels of the confirmation, and never on the day itself. */
export function reminderTime({ date }: Slot, bookedAt: Date) {
  const usual = slotStart({ date: addDays(date, -1), time: '10:00' })
  const earliest = after(bookedAt, 2 * HOUR)
  const time = usual < earliest ? earliest : usual
  return clinicClock(time).date < date ? time : null
}
