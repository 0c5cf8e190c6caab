import { addDays, clinicClock, slotStart, weekdayIndex } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'

const WEEKS = 8

/** The last weeks, Monday to Sunday, oldest first. A booking counts in the week it was made; a no-show in that of the visit. */
export function readWeeks({ db, now }: Deps) {
  const today = clinicClock(now()).date
  const mondays = Array.from({ length: WEEKS }, (_, index) =>
    addDays(today, 7 * (index + 1 - WEEKS) - weekdayIndex(today)),
  )
  return Promise.all(
    mondays.map(async (monday) => {
      const next = addDays(monday, 7)
      const createdAt = {
        $gte: slotStart({ date: monday, time: '00:00' }),
        $lt: slotStart({ date: next, time: '00:00' }),
      }
      const [bookings, paid, abandoned, recovered, noShows] = await Promise.all([
        db.appointments.countDocuments({ createdAt }),
        db.appointments
          .aggregate<{ fees: number }>([
            { $match: { createdAt, consultationFeePaid: true } },
            {
              $group: {
                _id: null,
                fees: {
                  $sum: {
                    $subtract: ['$consultationFeeAmount', { $ifNull: ['$refundedAmount', 0] }],
                  },
                },
              },
            },
          ])
          .next(),
        db.abandonedPayments.countDocuments({ createdAt }),
        db.abandonedPayments.countDocuments({ createdAt, recovered: true }),
        db.appointments.countDocuments({ status: 'no-show', date: { $gte: monday, $lt: next } }),
      ])
      return { monday, bookings, fees: paid?.fees ?? 0, abandoned, recovered, noShows }
    }),
  )
}
