import { clinicClock, formatListDay, formatTime } from '@/domain/clinic-time'

/** 'Mar 05, 2024, 09:30 AM' on the clinic's clock if the instant is still to come, else null. */
export function futureTime(instant: unknown, now = new Date()) {
  if (typeof instant !== 'string' || !(new Date(instant) > now)) return null
  const { date, time } = clinicClock(new Date(instant))
  return `${formatListDay(date)}, ${formatTime(time)}`
}

/** What readers get of a stored document, in staff's words. */
export function publicationOf(stored: {
  _status?: unknown
  publishedDate?: unknown
  updatedAt?: unknown
}) {
  if (stored._status !== 'published') return { state: 'draft', label: 'Draft' } as const
  // A browser's clock may lag the server's, which saved the document.
  const savedAt = typeof stored.updatedAt === 'string' ? Date.parse(stored.updatedAt) : 0
  const time = futureTime(stored.publishedDate, new Date(Math.max(Date.now(), savedAt)))
  return time
    ? ({ state: 'scheduled', label: `Scheduled for ${time}` } as const)
    : ({ state: 'live', label: 'Published' } as const)
}
