import { addDays, clinicClock, weekdayIndex } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { abandonedIn } from './live-figures'
import { readSums, totalOn } from './read-sums'

const WEEKS = 8

/** The last weeks, Monday to Sunday, oldest first. A booking counts in the week it was made; a no-show in that of the visit. */
export async function readWeeks(deps: Deps) {
  const { abandonedPayments } = deps.db
  const today = clinicClock(deps.now()).date
  const to = addDays(today, 6 - weekdayIndex(today))
  const from = addDays(to, 1 - 7 * WEEKS)
  const sums = await readSums(deps, { from, to })
  return Promise.all(
    Array.from({ length: WEEKS }, async (_, index) => {
      const [monday, days] = [addDays(from, 7 * index), sums.slice(7 * index, 7 * index + 7)]
      const range = { from: monday, to: addDays(monday, 6) }
      return {
        monday,
        bookings: totalOn(days, 'bookings'),
        fees: totalOn(days, 'place', 'online'),
        atDesk: totalOn(days, 'place', 'desk'),
        abandoned: await abandonedPayments.countDocuments(abandonedIn(range)),
        recovered: await abandonedPayments.countDocuments(abandonedIn(range, 'recovered')),
        noShows: totalOn(days, 'visits', 'no-show'),
      }
    }),
  )
}
