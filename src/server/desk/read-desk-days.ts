import { ownsSeat } from '@/domain/appointments/appointment'
import type { ClinicView } from '@/domain/clinic'
import { eachDay } from '@/domain/clinic-time'
import { GREEK_REGIMEN } from '@/domain/catalogue/services'
import type { Deps } from '@/server/deps'
import { readMovements, takingsOf } from '@/server/money/read-takings'
import { readCalendar } from '@/server/schedule/read-schedule'
import { toDeskAppointment } from './to-desk-appointment'

/** Each day's slots of both timetables, with any booked time outside them. */
export async function readDeskDays(deps: Deps, clinic: ClinicView, first: string, last: string) {
  const { db, now } = deps
  const within = { date: { $gte: first, $lte: last } }
  const [calendar, stored, holds, movements] = await Promise.all([
    readCalendar(db, first, last),
    db.appointments.find(within).toArray(),
    db.seats.find({ ...within, expiresAt: { $gt: now() } }).toArray(),
    readMovements(deps, first, last),
  ])
  return eachDay(first, last).map((date) => {
    const appointments = stored
      .filter((each) => each.date === date)
      .map((each) => toDeskAppointment(each, calendar.stateOf(each, now()), clinic))
    const { times, seatsPerSlot, note } = calendar.plan(date)
    const greekTimes = calendar.plan(date, GREEK_REGIMEN).times
    const slots = [...new Set([...times, ...greekTimes, ...appointments.map(({ time }) => time)])]
      .sort()
      .map((time) => {
        const here = appointments.filter((each) => each.time === time)
        const held = holds.filter((seat) => seat.date === date && seat.time === time).length
        const greekOnly = !times.includes(time) && greekTimes.includes(time)
        const seats = times.includes(time) || greekOnly ? seatsPerSlot : 0
        return {
          time,
          greekOnly,
          held,
          appointments: here,
          free: Math.max(0, seats - held - here.filter(({ status }) => ownsSeat(status)).length),
        }
      })
    return { date, note, closed: times.length === 0, slots, takings: takingsOf(movements, date) }
  })
}

export type DeskDay = Awaited<ReturnType<typeof readDeskDays>>[number]
