import { eachDay } from '@/domain/clinic-time'
import { pencilledLoad, type Day, type Load } from '@/domain/schedule/fit'
import { sharedReads } from '@/server/db/shared-reads'
import type { Deps } from '@/server/deps'
import { dayOf, toSeats, type Diary, type Seat } from './diary'
import { recentCalendar } from './recent-calendar'

interface DayLoad {
  day: Day<Seat>
  load: Load
}

export const liveSeats = ({ now }: Deps) => ({ expiresAt: { $not: { $lte: now() } } })

const shared = sharedReads<DayLoad[]>()
const lastRead = new WeakMap<Diary, Map<string, DayLoad & { checksum?: number }>>()

/** A seat is inserted and deleted but never edited, so a day's ids say whether it has changed. */
async function readChecksums(deps: Deps, dates: string[]) {
  const sums = await deps.db.seats
    .aggregate<{ _id: string; checksum: number }>([
      { $match: { date: { $in: dates }, ...liveSeats(deps) } },
      {
        $group: {
          _id: '$date',
          // Small enough that any sum is exact.
          checksum: { $sum: { $mod: [{ $toHashedIndexKey: '$_id' }, 2 ** 40] } },
        },
      },
    ])
    .toArray()
  return new Map(sums.map(({ _id, checksum }) => [_id, checksum]))
}

async function readChanged(deps: Deps, dates: string[]) {
  const [diary, checksums] = await Promise.all([recentCalendar(deps), readChecksums(deps, dates)])
  const known = lastRead.get(diary) ?? new Map<string, DayLoad & { checksum?: number }>()
  lastRead.set(diary, known)

  const unchanged = dates.map((date) => {
    const earlier = known.get(date)
    return earlier?.checksum === checksums.get(date) ? earlier : undefined
  })
  const toRead = dates.filter((date, index) => !unchanged[index] && checksums.has(date))
  const rows =
    toRead.length === 0
      ? []
      : await deps.db.seats
          .find(
            { date: { $in: toRead }, ...liveSeats(deps) },
            { projection: { createdAt: 0, updatedAt: 0 } },
          )
          .toArray()
  const seats = await toSeats(deps, diary, rows)

  return dates.map((date, index) => {
    const earlier = unchanged[index]
    if (earlier) return earlier
    const day = dayOf(
      diary,
      date,
      diary.plan(date).seatsPerSlot,
      seats.filter((seat) => seat.date === date),
    )
    const read = { day, load: pencilledLoad(day), checksum: checksums.get(date) }
    known.set(date, read)
    return read
  })
}

/** Each day's seats as they are now. A busy window has thousands, so only the days that changed are read. */
export async function readLoads(deps: Deps, first: string, last: string) {
  const loads = await shared(eachDay(first, last), (dates) => readChanged(deps, dates))
  return loads.filter(({ day }) => first <= day.date && day.date <= last)
}
