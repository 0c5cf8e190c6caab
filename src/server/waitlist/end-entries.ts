import type { ClientSession, Filter } from 'mongodb'
import { indexByLabel } from '@/domain/catalogue/service'
import { clinicClock } from '@/domain/clinic-time'
import { sameName } from '@/domain/patients/name'
import { readServices } from '@/server/catalogue/read-services'
import type { StoredAppointment, StoredWaitlistEntry } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

/**
 * Gives a function from one of `entries` to the visit that its person was waiting for: that service on one
 * of their days or, booked since they joined, that service on any day or any service on one of their days.
 */
export async function readAwaitedVisits(
  { db }: Deps,
  entries: StoredWaitlistEntry[],
  { among, session }: { among?: Filter<StoredAppointment>; session?: ClientSession },
) {
  const [since] = entries.map(({ createdAt }) => clinicClock(createdAt).date).sort()
  const projection = {
    phone: 1,
    fullName: 1,
    service: 1,
    date: 1,
    time: 1,
    reference: 1,
    createdAt: 1,
  }
  const visits = since
    ? await db.appointments
        .find(
          {
            ...{
              ...among,
              phone: { $in: entries.map(({ phone }) => phone) },
              date: { $gte: since },
            },
            status: { $in: ['confirmed', 'completed'] },
          },
          { session, projection },
        )
        .toArray()
    : []
  const serviceOf = indexByLabel(visits.length > 0 ? await readServices(db, session) : [])
  return ({ phone, fullName, service, dates, createdAt }: StoredWaitlistEntry) =>
    visits.find((visit) => {
      if (visit.phone !== phone || !sameName(visit.fullName, fullName)) return false
      const sameDay = dates.includes(visit.date)
      const sameService = serviceOf(visit.service) === serviceOf(service)
      const isNew = visit.createdAt >= createdAt && visit.date >= clinicClock(createdAt).date
      return isNew ? sameDay || sameService : sameDay && sameService
    })
}

export const findBooked = async (
  deps: Deps,
  entries: StoredWaitlistEntry[],
  session?: ClientSession,
) => entries.filter(await readAwaitedVisits(deps, entries, { session }))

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
