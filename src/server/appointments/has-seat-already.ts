import type { ClientSession, ObjectId } from 'mongodb'
import { minutesOf, type Timed } from '@/domain/appointments/visit-state'
import { sameName } from '@/domain/patients/name'
import { overlaps, spanFrom } from '@/domain/schedule/spans'
import type { Deps } from '@/server/deps'

type Person = Timed & { _id?: ObjectId; fullName: string; phone: string }

export const runTogether = (a: Timed, b: Timed) =>
  overlaps(spanFrom(a.time, minutesOf(a)), spanFrom(b.time, minutesOf(b)))

/** Whether this patient has another visit during this one. A relative on the same phone is someone else. */
export async function hasSeatAlready({ db }: Deps, session: ClientSession, visit: Person) {
  const { _id, date, phone, fullName } = visit
  const booked = await db.appointments
    .find({ date, phone, status: 'confirmed' }, { session })
    .toArray()
  return booked.some(
    (other) =>
      !other._id.equals(_id) && runTogether(other, visit) && sameName(other.fullName, fullName),
  )
}
