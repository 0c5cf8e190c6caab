import type { ClientSession, ObjectId } from 'mongodb'
import { ownsSeat } from '@/domain/appointments/appointment'
import { describeOverbooking, slotEnd } from '@/domain/appointments/visit-state'
import { isInBookingWindow } from '@/domain/booking/booking-window'
import { slotStart } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import type { DayPlan } from '@/domain/schedule/timetable'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readCalendar } from '@/server/schedule/read-schedule'
import { takeSeat } from '@/server/schedule/take-seat'
import { hasSeatAlready } from './has-seat-already'

/** What staff have to say outright. */
export interface Permissions {
  /** Books the time although it is full or closed. */
  overbook?: boolean | null
  /** Moves the visit to a time that has passed. */
  backdate?: boolean | null
}

const NEWLY_PLACED = {
  closedByClinic: false,
  overbooked: false,
  outsideHours: false,
  nearestSlot: null,
  duringClosure: false,
}

const planOf = async ({ db }: Deps, { date, service }: StoredAppointment) =>
  (await readCalendar(db, date)).plan(date, service)

async function changesHours(
  { db }: Deps,
  before: StoredAppointment | null,
  after: StoredAppointment,
) {
  const { serviceOf } = await readCalendar(db, after.date)
  return (
    (serviceOf(before?.service)?.timetable ?? null) !==
    (serviceOf(after.service)?.timetable ?? null)
  )
}

/** Gives a paid booking its checkout's seat, or another in the slot; failing that, the reason why not. */
async function seatFromHold(
  deps: Deps,
  session: ClientSession,
  checkout: ObjectId,
  visit: StoredAppointment,
) {
  const now = deps.now()
  const hold = await deps.db.seats.findOneAndDelete({ checkout }, { session })
  // Another tab of the form may have moved the hold.
  const held =
    hold?.date === visit.date &&
    hold.time === visit.time &&
    !!hold.expiresAt &&
    now < hold.expiresAt
  const { times, seatsPerSlot } = await planOf(deps, visit)

  if (!times.includes(visit.time)) return 'the clinic is now closed at that time'
  // A live hold is honoured past midnight and a lowered capacity.
  if (held ? slotStart(visit) <= now : !isInBookingWindow(visit.date, now))
    return 'the payment reached us too late for that time'
  const seated =
    !(await hasSeatAlready(deps, session, visit)) &&
    (await takeSeat(deps, session, visit, held ? Infinity : seatsPerSlot, {
      appointment: visit._id,
    }))
  return seated ? null : 'that time was taken before the payment reached us'
}

function requireOpen(visit: StoredAppointment, { times }: DayPlan) {
  if (times.includes(visit.time)) return
  throw times.length > 0 ? refusals.outsideHours(visit) : refusals.dayClosed(visit)
}

/** Makes the seats follow a change, or refuses it. Gives the appointment as it could be placed. */
export async function placeVisit(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment | null,
  visit: StoredAppointment,
  { overbook, backdate }: Permissions,
): Promise<StoredAppointment> {
  if (!before && visit.checkout) {
    const pendingReason = await seatFromHold(deps, session, visit.checkout, visit)
    return { ...visit, pendingReason, status: pendingReason ? 'pending' : visit.status }
  }

  const moved = visit.date !== before?.date || visit.time !== before.time
  if (before && moved && !backdate && slotEnd(visit) <= deps.now()) {
    throw refusals.timePassed(visit)
  }

  const appointment = visit._id
  const [had, needs] = [!!before && ownsSeat(before.status), ownsSeat(visit.status)]
  if (had && (moved || !needs)) await deps.db.seats.deleteOne({ appointment }, { session })

  const needsNewSeat = needs && (moved || !had)
  // A patient who was marked a no-show and then came takes up the visit as it was agreed.
  const resumed = !moved && before.status === 'no-show'
  const checksHours =
    (needsNewSeat && !resumed) ||
    (needs && before?.service !== visit.service && (await changesHours(deps, before, visit)))
  if (!needsNewSeat && !checksHours && !overbook)
    return moved ? { ...visit, ...NEWLY_PLACED } : visit

  const plan = await planOf(deps, visit)
  if (checksHours && !overbook) requireOpen(visit, plan)
  const capacity = overbook || (resumed && visit.overbooked) ? Infinity : plan.seatsPerSlot
  if (needsNewSeat && !(await takeSeat(deps, session, visit, capacity, { appointment })))
    throw refusals.slotFull(visit)

  if (overbook)
    return { ...visit, ...NEWLY_PLACED, overbooked: true, ...describeOverbooking(visit, plan) }
  return needsNewSeat && !resumed ? { ...visit, ...NEWLY_PLACED } : visit
}
