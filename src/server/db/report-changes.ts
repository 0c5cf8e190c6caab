// Reports keep the sums of past days. A write that can alter one leaves a row here, in its own
// transaction. An insert conflicts with no other writer.
import { ObjectId, type ClientSession } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import { isCovered } from '@/domain/courses/course'
import type { Deps } from '@/server/deps'
import type { ReportChange, StoredAppointment } from './documents'

export async function recordChange(
  { db }: Deps,
  session: ClientSession,
  change: Omit<ReportChange, '_id'>,
) {
  await db.reportChanges.insertOne({ _id: new ObjectId(), ...change }, { session })
}

/** Today is always summed afresh, so it needs no row. */
export async function recordChangedDays(deps: Deps, session: ClientSession, changed: string[]) {
  const days = changed.filter((day) => day < clinicClock(deps.now()).date)
  if (days.length > 0) await recordChange(deps, session, { days })
}

const reported = (visit: StoredAppointment) =>
  JSON.stringify([
    ...[visit.date, visit.status, visit.minutes, visit.cleaningMinutes, visit.createdAt],
    ...[visit.service, visit.practitioner, visit.patient, visit.paymentId],
    ...[visit.source, visit.origin?.source, isCovered(visit)],
  ])

/** `before` is null for a new visit, and `after` for a deleted one. */
export async function recordChangedVisit(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment | null,
  after: StoredAppointment | null,
) {
  if (before && after && reported(before) === reported(after)) return
  const both = [before, after].filter((visit) => visit !== null)
  const days = both.flatMap(({ date, createdAt }) => [date, clinicClock(createdAt).date])
  if (!before && days.every((day) => day >= clinicClock(deps.now()).date)) return
  await recordChange(deps, session, {
    days,
    visit: both[0]?._id,
    paymentIds: both.flatMap(({ paymentId }) => paymentId ?? []),
    patients: both.flatMap(({ patient }) => patient ?? []),
  })
}
