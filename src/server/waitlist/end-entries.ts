import type { ClientSession } from 'mongodb'
import { indexByLabel } from '@/domain/catalogue/service'
import { clinicClock } from '@/domain/clinic-time'
import { sameName } from '@/domain/patients/name'
import { readServices } from '@/server/catalogue/read-services'
import type { StoredWaitlistEntry } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

/**
 * Whether the person has the visit that they were waiting for: that service on one of their days or,
 * booked since they joined, that service on any day or any service on one of their days.
 */
async function hasBooked({ db }: Deps, entry: StoredWaitlistEntry, session: ClientSession) {
  const { phone, fullName, createdAt } = entry
  const visits = await db.appointments
    .find(
      {
        ...{ phone, date: { $gte: clinicClock(createdAt).date } },
        status: { $in: ['confirmed', 'completed'] },
      },
      { session },
    )
    .toArray()
  const theirs = visits.filter((visit) => sameName(visit.fullName, fullName))
  if (theirs.length === 0) return false
  const serviceOf = indexByLabel(await readServices(db, session))
  return theirs.some((visit) => {
    const sameDay = entry.dates.includes(visit.date)
    const sameService = serviceOf(visit.service) === serviceOf(entry.service)
    return visit.createdAt >= createdAt ? sameDay || sameService : sameDay && sameService
  })
}

/** The row stays until its last day: a link that died now would tell its holder that this person has booked. */
export async function endIfBooked(deps: Deps, session: ClientSession, entry: StoredWaitlistEntry) {
  if (!(await hasBooked(deps, entry, session))) return false
  await deps.db.waitlist.updateOne(
    { _id: entry._id },
    { $set: { endedAt: deps.now() } },
    { session },
  )
  return true
}

export const deletePastEntries = ({ db, now }: Deps) =>
  db.waitlist.deleteMany({ dates: { $not: { $gte: clinicClock(now()).date } } })

export async function leaveWaitlist({ db }: Deps, token: string) {
  await db.waitlist.deleteOne({ token })
}
