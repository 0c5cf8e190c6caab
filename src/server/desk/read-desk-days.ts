import { ownsSeat } from '@/domain/appointments/appointment'
import type { ClinicView } from '@/domain/clinic'
import { eachDay } from '@/domain/clinic-time'
import { isOfferedAtDesk } from '@/domain/catalogue/service'
import type { Deps } from '@/server/deps'
import { readMovements, takingsOf } from '@/server/money/read-takings'
import { readCalendar } from '@/server/schedule/read-schedule'
import { toDeskAppointment } from './to-desk-appointment'

/** Each day's slots of every timetable, with any booked time outside them. */
export async function readDeskDays(deps: Deps, clinic: ClinicView, first: string, last: string) {
  const { db, now } = deps
  const within = { date: { $gte: first, $lte: last } }
  const [calendar, stored, holds, movements] = await Promise.all([
    readCalendar(db, first, last),
    db.appointments.find(within).toArray(),
    db.seats.find({ ...within, expiresAt: { $gt: now() } }).toArray(),
    readMovements(deps, first, last),
  ])
  const services = calendar.services.filter(isOfferedAtDesk)
  return eachDay(first, last).map((date) => {
    const appointments = stored
      .filter((each) => each.date === date)
      .map((each) => toDeskAppointment(each, calendar.stateOf(each, now()), clinic))
    const { times, seatsPerSlot, note } = calendar.plan(date)
    const timesOf = ({ label }: { label: string }) => calendar.plan(date, label).times
    const slots = [
      ...new Set([...times, ...services.flatMap(timesOf), ...appointments.map(({ time }) => time)]),
    ]
      .sort()
      .map((time) => {
        const here = appointments.filter((each) => each.time === time)
        const held = holds.filter((seat) => seat.date === date && seat.time === time).length
        const offered = services.filter((service) => timesOf(service).includes(time))
        const seats = offered.length > 0 ? seatsPerSlot : 0
        return {
          time,
          services: offered.map(({ label }) => label),
          held,
          appointments: here,
          free: Math.max(0, seats - held - here.filter(({ status }) => ownsSeat(status)).length),
        }
      })
    return { date, note, closed: times.length === 0, slots, takings: takingsOf(movements, date) }
  })
}

export type DeskDay = Awaited<ReturnType<typeof readDeskDays>>[number]
