import { addDays, clinicClock } from '@/domain/clinic-time'

export const AFTERCARE_DAYS = 2

/** Staff also tidy up the past, and advice for an older visit would come too late. */
export const isRecentVisit = (date: string, now: Date) =>
  date >= addDays(clinicClock(now).date, -AFTERCARE_DAYS)
