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

/**
 * The one way to a seat, for every door. It gives the practitioner, or why there is no seat.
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
  const [rows, now] = [await db.seats.find({ date }, { session }).toArray(), deps.now()]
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
  const { minutes, cleaningMinutes } = need
  const practitioner = placed.practitioner ? new ObjectId(placed.practitioner) : null
  await db.seats.insertOne(
    {
      ...{ _id: new ObjectId(), date, time, number, minutes, cleaningMinutes, practitioner },
      ...{ ...holder, createdAt: now, updatedAt: now },
    },
    { session },
  )
  return { practitioner }
}

/** A live hold keeps its room, and its practitioner unless they have since been taken off work. */
export const termsOfHold = ({ practitioner }: StoredSeat): Terms => ({
  hasRoom: true,
  preferred: practitioner?.toHexString(),
  mayBeUnassigned: !practitioner,
})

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
