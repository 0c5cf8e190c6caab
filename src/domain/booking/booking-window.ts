import { addDays, addMonths, clinicClock } from '@/domain/clinic-time'

export const OUTSIDE_WINDOW = 'Date must be between tomorrow and 3 months from now'

export function bookingWindow(now: Date) {
  const today = clinicClock(now).date
  return { first: addDays(today, 1), last: addMonths(today, 3) }
}

export function isInBookingWindow(date: string, now: Date) {
  const { first, last } = bookingWindow(now)
  return first <= date && date <= last
}
