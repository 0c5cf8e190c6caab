import type { ClientSession, ObjectId } from 'mongodb'
import { isAwaited } from '@/domain/appointments/visit-state'
import { clinicClock } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import { applyChange } from '@/server/appointments/apply-change'
import { lockCourse, recount } from '@/server/appointments/follow-course'
import type { Actor } from '@/server/audit/record-audit'
import type { StoredCourse } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { findCourseBill } from '@/server/money/bills/bill-balance'
import { readWholeCalendar } from '@/server/schedule/read-schedule'
import { auditCourse } from './audit-course'

async function change(
  deps: Deps,
  session: ClientSession,
  actor: Actor,
  course: StoredCourse,
  action: string,
  changes: Pick<StoredCourse, 'ended' | 'calledOn'>,
) {
  const $set = { ...changes, updatedAt: deps.now() }
  await deps.db.courses.updateOne({ _id: course._id }, { $set }, { session })
  await auditCourse(deps, session, actor, course, action)
  return (await recount(deps, session, { ...course, ...changes })).counted
}

/** Takes a stalled course off the list to call, until it has been as long again. */
export function markCalled(deps: Deps, actor: Actor, _id: ObjectId) {
  return inTransaction(deps.db, async (session) => {
    const calledOn = clinicClock(deps.now()).date
    await change(deps, session, actor, await lockCourse(deps, session, _id), 'called', { calledOn })
  })
}

/** The visits left lapse, and no money moves. With no bill the course covers nothing, so its visits come off it. */
export function endCourse(deps: Deps, actor: Actor, _id: ObjectId) {
  const { db, now } = deps
  return inTransaction(db, async (session) => {
    const course = await lockCourse(deps, session, _id)
    const counted = await change(deps, session, actor, course, 'ended', { ended: true })
    if (await findCourseBill(deps, _id, session)) {
      const calendar = await readWholeCalendar(db)
      if (counted.some((visit) => isAwaited(calendar.stateOf(visit, now()))))
        throw refusals.courseHasVisitsToCome()
      return
    }
    for (const before of await db.appointments.find({ course: _id }, { session }).toArray())
      await applyChange(deps, session, { actor, before, after: { ...before, course: null } })
  })
}

export function reopenCourse(deps: Deps, actor: Actor, _id: ObjectId) {
  return inTransaction(deps.db, async (session) => {
    const course = await lockCourse(deps, session, _id)
    const patient = await deps.db.patients.findOne({ _id: course.patient }, { session })
    if (!patient?.phone) throw refusals.unknownPatient()
    await change(deps, session, actor, course, 'reopened', { ended: false })
  })
}
