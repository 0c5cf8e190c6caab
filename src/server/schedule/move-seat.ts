import type { ClientSession, ObjectId } from 'mongodb'
import { ownsSeat } from '@/domain/appointments/appointment'
import { formatDay, formatSlot } from '@/domain/clinic-time'
import { Refusal } from '@/domain/errors'
import { timetableFor } from '@/domain/catalogue/services'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readCalendar } from './read-schedule'
import { takeSeat } from './take-seat'

type Seating = Pick<StoredAppointment, 'status' | 'date' | 'time' | 'service'>

const seatOf = (appointment: Seating | null) =>
  appointment && ownsSeat(appointment.status) ? appointment.date + appointment.time : null

/** Makes the seats follow an appointment that was created (`before` is null), changed or deleted (`after` is null). */
export async function moveSeat(
  deps: Deps,
  session: ClientSession,
  appointment: ObjectId,
  before: Seating | null,
  after: Seating | null,
  overbook = false,
) {
  const sameSeat = seatOf(before) === seatOf(after)
  if (!sameSeat) await deps.db.seats.deleteOne({ appointment }, { session })
  if (!after || !seatOf(after)) return
  if (sameSeat && timetableFor(before?.service) === timetableFor(after.service)) return

  const { times, seatsPerSlot } = (await readCalendar(deps.db, after.date)).plan(
    after.date,
    after.service,
  )
  if (!overbook && !times.includes(after.time)) {
    throw new Refusal(
      'BAD_REQUEST',
      times.length > 0
        ? `There is no slot on ${formatSlot(after)}.`
        : `The clinic is closed on ${formatDay(after.date)}.`,
    )
  }
  if (
    !sameSeat &&
    !(await takeSeat(deps, session, after, overbook ? Infinity : seatsPerSlot, { appointment }))
  ) {
    throw new Refusal('CONFLICT', `${formatSlot(after)} is full.`, { field: 'time' })
  }
}
