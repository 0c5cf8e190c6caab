import type { ClientSession } from 'mongodb'
import { indexByLabel } from '@/domain/catalogue/service'
import { clinicClock } from '@/domain/clinic-time'
import { sameName } from '@/domain/patients/name'
import { readServices } from '@/server/catalogue/read-services'
import type { StoredWaitlistEntry } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

/**
 * The entries whose person has the visit that they were waiting for: that service on one of their days
 * or, booked since they joined, that service on any day or any service on one of their days.
 */
export async function findBooked(
  { db }: Deps,
  entries: StoredWaitlistEntry[],
  session?: ClientSession,
) {
  const [since] = entries.map(({ createdAt }) => clinicClock(createdAt).date).sort()
  if (!since) return []
  const visits = await db.appointments
    .find(
      {
        ...{ phone: { $in: entries.map(({ phone }) => phone) }, date: { $gte: since } },
        status: { $in: ['confirmed', 'completed'] },
      },
      { session, projection: { phone: 1, fullName: 1, service: 1, date: 1, createdAt: 1 } },
    )
    .toArray()
  if (visits.length === 0) return []
  const serviceOf = indexByLabel(await readServices(db, session))
  return entries.filter(({ phone, fullName, service, dates, createdAt }) =>
    visits.some((visit) => {
      if (visit.phone !== phone || !sameName(visit.fullName, fullName)) return false
      const sameDay = dates.includes(visit.date)
      const sameService = serviceOf(visit.service) === serviceOf(service)
      const isNew = visit.createdAt >= createdAt && visit.date >= clinicClock(createdAt).date
      return isNew ? sameDay || sameService : sameDay && sameService
    }),
  )
}

/** The row stays until its last day: a link that died now would tell its holder that this person has booked. */
export async function endEntries({ db, now }: Deps, entries: StoredWaitlistEntry[]) {
  // Someone who has joined again meanwhile has a later `createdAt`.
  for (const { _id, createdAt } of entries)
    await db.waitlist.updateOne({ _id, createdAt }, { $set: { endedAt: now() } })
}

export const deletePastEntries = ({ db, now }: Deps) =>
  db.waitlist.deleteMany({ dates: { $not: { $gte: clinicClock(now()).date } } })

export async function leaveWaitlist({ db }: Deps, token: string) {
  await db.waitlist.deleteOne({ token })
}
