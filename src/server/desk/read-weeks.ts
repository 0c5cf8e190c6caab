import { addDays, clinicClock, slotStart, weekdayIndex } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { readMovements, takingsOf } from '@/server/money/read-takings'

const WEEKS = 8

/** The last weeks, Monday to Sunday, oldest first. A booking counts in the week it was made; a no-show in that of the visit. */
export function readWeeks(deps: Deps) {
  const { db, now } = deps
  const today = clinicClock(now()).date
  const mondays = Array.from({ length: WEEKS }, (_, index) =>
    addDays(today, 7 * (index + 1 - WEEKS) - weekdayIndex(today)),
  )
  return Promise.all(
    mondays.map(async (monday) => {
      const [sunday, next] = [addDays(monday, 6), addDays(monday, 7)]
      const createdAt = {
        $gte: slotStart({ date: monday, time: '00:00' }),
        $lt: slotStart({ date: next, time: '00:00' }),
      }
      const [bookings, movements, abandoned, recovered, noShows] = await Promise.all([
        db.appointments.countDocuments({ createdAt }),
        readMovements(deps, monday, sunday),
        db.abandonedPayments.countDocuments({ createdAt }),
        db.abandonedPayments.countDocuments({ createdAt, recovered: true }),
        db.appointments.countDocuments({ status: 'no-show', date: { $gte: monday, $lt: next } }),
      ])
      const { online, total } = takingsOf(movements, monday, sunday)
      return {
        monday,
        bookings,
        fees: online,
        atDesk: total - online,
        abandoned,
        recovered,
        noShows,
      }
    }),
  )
}
