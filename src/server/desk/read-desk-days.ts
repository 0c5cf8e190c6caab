import { ownsSeat } from '@/domain/appointments/appointment'
import type { ClinicView } from '@/domain/clinic'
import { eachDay } from '@/domain/clinic-time'
import { CENTRE_METHODS, type DeskAppointment } from '@/domain/appointments/desk'
import { amountHeld } from '@/domain/money/fee'
import { GREEK_REGIMEN } from '@/domain/catalogue/services'
import type { Deps } from '@/server/deps'
import { readCalendar } from '@/server/schedule/read-schedule'
import { toDeskAppointment } from './to-desk-appointment'

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0)

function takingsOf(appointments: DeskAppointment[]) {
  const atCentre = Object.entries(CENTRE_METHODS).map(([method, label]) => ({
    label,
    amount: sum(
      appointments.map(({ atCentre: paid }) => (paid?.method === method ? paid.amount : 0)),
    ),
  }))
  const online = sum(appointments.map(({ fee }) => amountHeld(fee)))
  const parts = [...atCentre, { label: 'Paid online', amount: online }]
  return { parts, total: sum(parts.map(({ amount }) => amount)) }
}

/** Each day's slots of both timetables, with any booked time outside them. */
export async function readDeskDays(
  { db, now }: Deps,
  clinic: ClinicView,
  first: string,
  last: string,
) {
  const within = { date: { $gte: first, $lte: last } }
  const [calendar, stored, holds] = await Promise.all([
    readCalendar(db, first, last),
    db.appointments.find(within).toArray(),
    db.seats.find({ ...within, expiresAt: { $gt: now() } }).toArray(),
  ])
  return eachDay(first, last).map((date) => {
    const appointments = stored
      .filter((each) => each.date === date)
      .map((each) => toDeskAppointment(each, clinic))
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
    return { date, note, closed: times.length === 0, slots, takings: takingsOf(appointments) }
  })
}

export type DeskDay = Awaited<ReturnType<typeof readDeskDays>>[number]
