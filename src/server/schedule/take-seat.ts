import { ObjectId, type ClientSession } from 'mongodb'
import { minutesOf } from '@/domain/appointments/visit-state'
import { occupiedSpan, type Need } from '@/domain/schedule/fit'
import { place, type Terms } from '@/domain/schedule/place'
import { overlaps } from '@/domain/schedule/spans'
import type { Slot } from '@/domain/schedule/timetable'
import type { StoredSeat } from '@/server/db/documents'
import { lockKey } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { dayOf, toSeats, type Diary } from './diary'

type Holder =
  | { checkout: ObjectId; expiresAt: Date; visitorKey: string; service: string }
  | { appointment: ObjectId }

const spanOfSeat = (seat: StoredSeat) =>
  occupiedSpan(seat.time, { minutes: minutesOf(seat), cleaningMinutes: seat.cleaningMinutes ?? 0 })

async function insertSeat(
  { db, now }: Deps,
  session: ClientSession,
  seat: Slot & Holder & { number: number; practitioner: ObjectId | null },
  { minutes, cleaningMinutes }: Need,
) {
  await db.seats.insertOne(
    { _id: new ObjectId(), ...seat, minutes, cleaningMinutes, createdAt: now(), updatedAt: now() },
    { session },
  )
  return { practitioner: seat.practitioner }
}

/**
 * The one way to take time in the diary, for every door. It gives the practitioner, or why there is no seat.
 * Transactions for one date all write its lock, so the later one is tried again and sees the other's seat.
 */
export async function takeSeat(
  deps: Deps,
  session: ClientSession,
  diary: Diary,
  { date, time, need, holder }: Slot & { need: Need; holder: Holder },
  terms: Terms = {},
) {
  const { db } = deps
  await lockKey(db, session, `day:${date}`)
  const [rows, now] = [
    await db.seats
      .find({ date }, { session, projection: { createdAt: 0, updatedAt: 0 } })
      .toArray(),
    deps.now(),
  ]
  const hasExpired = ({ expiresAt }: StoredSeat) => !!expiresAt && expiresAt <= now

  const seats = await toSeats(
    deps,
    diary,
    rows.filter((row) => !hasExpired(row)),
    session,
  )
  const placed = place(dayOf(diary, date, diary.plan(date).seatsPerSlot, seats), time, need, terms)
  if ('refused' in placed) return placed

  // Or an instance whose clock is behind could still honour one.
  const overtaken = rows.filter(
    (row) => hasExpired(row) && overlaps(spanOfSeat(row), occupiedSpan(time, need)),
  )
  if (overtaken.length > 0)
    await db.seats.deleteMany({ _id: { $in: overtaken.map(({ _id }) => _id) } }, { session })

  let number = 1
  while (seats.some((seat) => seat.time === time && seat.number === number)) number++
  const practitioner = placed.practitioner ? new ObjectId(placed.practitioner) : null
  return insertSeat(deps, session, { date, time, number, practitioner, ...holder }, need)
}

/** A live hold keeps its room, and its practitioner unless they have since been taken off work. */
export const termsOfHold = ({ practitioner }: StoredSeat): Terms => ({
  hasRoom: true,
  preferred: practitioner?.toHexString(),
  mayBeUnassigned: !practitioner,
})

/**
 * Turns a live hold, deleted in this transaction, into its appointment's seat, if its practitioner
 * can still take it. It takes no new time, so it needs neither the date's lock nor the other seats.
 */
export async function keepHeldSeat(
  deps: Deps,
  session: ClientSession,
  diary: Diary,
  hold: StoredSeat,
  need: Need,
  appointment: ObjectId,
) {
  const { date, time, number, practitioner = null } = hold
  const placed = place(dayOf(diary, date, 1, []), time, need, termsOfHold(hold))
  if ('refused' in placed || placed.practitioner !== (practitioner?.toHexString() ?? null))
    return null
  return insertSeat(deps, session, { date, time, number, practitioner, appointment }, need)
}

/** Whether this is a live hold on that time, for that service. One from release 0.1.0 names no service. */
export const isHoldFor = (
  { serviceOf }: Diary,
  seat: StoredSeat | null,
  { date, time, service }: Slot & { service: string },
  now: Date,
): seat is StoredSeat =>
  seat?.date === date &&
  seat.time === time &&
  !!seat.expiresAt &&
  now < seat.expiresAt &&
  serviceOf(seat.service ?? service) === serviceOf(service)
