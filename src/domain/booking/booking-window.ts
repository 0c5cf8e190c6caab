import { addDays, addMonths, after, clinicClock, HOUR, slotStart } from '@/domain/clinic-time'
import type { Notice, Slot } from '@/domain/schedule/timetable'

type NoticeDays = Pick<Notice, 'days'>

/** Follows "from": 'tomorrow'. */
export const firstDayInWords = ({ days }: NoticeDays) =>
  ['today', 'tomorrow', 'the day after tomorrow'][days] ?? `${days} days ahead`

export const outsideWindow = (notice: NoticeDays) =>
  `Date must be between ${firstDayInWords(notice)} and 3 months from now`

export const OUTSIDE_WINDOW = outsideWindow({ days: 1 })
export const NO_SLOTS = 'No time slots available for this date.'

export function bookingWindow(now: Date, { days }: NoticeDays) {
  const today = clinicClock(now).date
  return { first: addDays(today, days), last: addMonths(today, 3) }
}

export function isInBookingWindow(date: string, now: Date, notice: NoticeDays) {
  const { first, last } = bookingWindow(now, notice)
  return first <= date && date <= last
}

/** Only where the same day can be booked: elsewhere the window is notice enough. */
export const isTooSoon = (slot: Slot, now: Date, { days, hours }: Notice) =>
  days === 0 && slotStart(slot) <= after(now, hours * HOUR)
