import type { ClientSession } from 'mongodb'
import { sameName } from '@/domain/patients/name'
import type { Slot } from '@/domain/schedule/timetable'
import type { Deps } from '@/server/deps'

type Person = Slot & { fullName: string; phone: string }

/** Whether this patient is already booked at this time. A relative on the same phone is someone else. */
export async function hasSeatAlready(
  { db }: Deps,
  session: ClientSession,
  { date, time, phone, fullName }: Person,
) {
  const booked = await db.appointments
    .find({ date, time, phone, status: 'confirmed' }, { session })
    .toArray()
  return booked.some((other) => sameName(other.fullName, fullName))
}
