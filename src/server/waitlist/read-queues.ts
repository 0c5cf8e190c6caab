import type { ClientSession } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { readOpenDays } from '@/server/schedule/read-open-times'
import { findBooked } from './end-entries'

/**
 * Each awaited day from today, or the one `date`, with its free times and its people in order of
 * joining. The number of queries does not grow with the list. `booked` are left out, but not yet ended.
 */
export async function readQueues(deps: Deps, date?: string, session?: ClientSession) {
  const today = clinicClock(deps.now()).date
  const entries = await deps.db.waitlist
    .find({ dates: date ?? { $gte: today }, endedAt: null }, { session })
    .sort({ createdAt: 1, _id: 1 })
    .toArray()
  const booked = await findBooked(deps, entries, session)
  const waiting = entries.filter((entry) => !booked.includes(entry))
  const awaited = [...new Set(waiting.flatMap(({ dates }) => dates))]
    .filter((each) => (date ? each === date : each >= today))
    .sort()
  if (awaited.length === 0) return { days: [], booked }

  const openOn = await readOpenDays(deps, awaited)
  const days = awaited.map((each) => ({
    date: each,
    open: openOn(each),
    entries: waiting.filter(({ dates }) => dates.includes(each)),
  }))
  return { days, booked }
}
export type AwaitedDay = Awaited<ReturnType<typeof readQueues>>['days'][number]
