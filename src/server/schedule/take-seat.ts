import { ObjectId, type ClientSession } from 'mongodb'
import type { Slot } from '@/domain/schedule/timetable'
import type { Deps } from '@/server/deps'

type Holder =
  { checkout: ObjectId; expiresAt: Date; visitorKey: string } | { appointment: ObjectId }

/**
 * The one way to a seat, for every door; false if the slot is full. Two transactions that both see
 * room pick the same number, and the unique index lets one through.
 */
export async function takeSeat(
  { db, now }: Deps,
  session: ClientSession,
  { date, time }: Slot,
  capacity: number,
  holder: Holder,
) {
  const [seats, at] = [await db.seats.find({ date, time }, { session }).toArray(), now()]
  const taken = seats.filter(({ expiresAt }) => !expiresAt || at < expiresAt)
  if (taken.length < seats.length)
    await db.seats.deleteMany({ date, time, expiresAt: { $lte: at } }, { session })
  if (taken.length >= capacity) return false

  let number = 1
  while (taken.some((seat) => seat.number === number)) number++
  await db.seats.insertOne(
    { _id: new ObjectId(), date, time, number, ...holder, createdAt: now(), updatedAt: now() },
    { session },
  )
  return true
}
