import { sunnahDayOf } from '@/domain/schedule/sunnah-days'
import type { Diary } from './diary'

// `Intl` is slow beside the rest of a window, so its answers are kept for as long as the diary is.
const known = new WeakMap<Diary, Map<string, number | null>>()

/** Gives a function from a date to its Sunnah day, which is always null for a service that marks none. */
export function sunnahDaysFor(diary: Diary, service?: string) {
  if (!diary.serviceOf(service)?.sunnahDays) return () => null
  const days = known.get(diary) ?? new Map<string, number | null>()
  known.set(diary, days)
  return (date: string) => {
    if (!days.has(date)) days.set(date, sunnahDayOf(date, diary.schedule.hijriAdjustment))
    return days.get(date) ?? null
  }
}
