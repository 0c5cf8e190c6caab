import type { ClientSession, ObjectId } from 'mongodb'
import { ownsSeat } from '@/domain/appointments/appointment'
import { indexByLabel } from '@/domain/catalogue/service'
import { clinicClock } from '@/domain/clinic-time'
import { callDayOf, isCoverable, isCovered } from '@/domain/courses/course'
import { refusals } from '@/domain/refusals'
import { readServices } from '@/server/catalogue/read-services'
import type { StoredAppointment, StoredCourse } from '@/server/db/documents'
import { lockKey } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { findCourseBill, findStandingBill } from '@/server/money/bills/bill-balance'

/** Forces a write conflict with any other change to the course or its visits. */
export async function lockCourse({ db }: Deps, session: ClientSession, _id: ObjectId) {
  await lockKey(db, session, `course:${_id.toHexString()}`)
  const course = await db.courses.findOne({ _id }, { session })
  if (!course) throw refusals.unknownCourse()
  return course
}

const inTimeOrder = (a: StoredAppointment, b: StoredAppointment) =>
  `${a.date} ${a.time} ${a.reference}`.localeCompare(`${b.date} ${b.time} ${b.reference}`)

/**
 * Numbers a locked course's visits by their times, and renews the copies that screens and mail read.
 * `changed` is a visit that the caller has yet to write: its number is given back instead.
 */
export async function recount(
  { db }: Deps,
  session: ClientSession,
  course: StoredCourse,
  changed?: StoredAppointment,
) {
  const { _id, visits: courseVisits } = course
  const others = await db.appointments
    .find({ course: _id, _id: { $ne: changed?._id } }, { session })
    .toArray()
  const counted = [...others, ...(changed && _id.equals(changed.course) ? [changed] : [])]
    .filter(({ status }) => ownsSeat(status))
    .sort(inTimeOrder)
  const placeOf = (visit?: StoredAppointment) => ({
    courseVisit: counted.findIndex((each) => each === visit) + 1 || null,
    courseVisits,
  })
  for (const visit of others) {
    const $set = placeOf(visit)
    if ($set.courseVisit !== visit.courseVisit || courseVisits !== visit.courseVisits)
      await db.appointments.updateOne({ _id: visit._id }, { $set }, { session })
  }
  const dates = counted.map(({ date }) => date)
  await db.courses.updateOne({ _id }, { $set: { callOn: callDayOf(course, dates) } }, { session })
  return { counted, place: placeOf(changed) }
}

/** Gives a function from any of these visits to the id of the oldest course that could cover it. */
export async function readOpenCourses(
  deps: Deps,
  visits: StoredAppointment[],
  session?: ClientSession,
) {
  const { db } = deps
  const patients = visits.flatMap(({ patient }) => patient ?? [])
  const courses = await db.courses
    .find({ patient: { $in: patients }, callOn: { $ne: null } }, { session })
    .sort({ _id: 1 })
    .toArray()
  if (courses.length === 0) return () => null
  const serviceOf = indexByLabel(await readServices(db, session))
  const billed = await db.bills
    .find({ course: { $in: courses.map(({ _id }) => _id) }, voidedAt: null }, { session })
    .toArray()
  return (visit: StoredAppointment) =>
    courses.find(
      ({ _id, patient, label, soldOn }) =>
        patient.equals(visit.patient) &&
        isCoverable(visit, soldOn) &&
        serviceOf(label) === serviceOf(visit.service) &&
        billed.some(({ course }) => _id.equals(course)),
    )?._id ?? null
}

/** A new desk booking that says nothing of courses, and comes with no money, uses a visit that is left. */
async function usualCourse(deps: Deps, session: ClientSession, visit: StoredAppointment) {
  const { course, source, amountAtCentre } = visit
  if (course !== undefined || source !== 'desk' || amountAtCentre) return null
  return (await readOpenCourses(deps, [visit], session))(visit)
}

/** What must hold when a visit begins to count. */
async function requireCoverable(
  deps: Deps,
  session: ClientSession,
  course: StoredCourse,
  visit: StoredAppointment,
  serviceId?: string,
) {
  if (course.ended) throw refusals.courseEnded()
  if (!(await findCourseBill(deps, course._id, session))) throw refusals.courseUnbilled()
  const bill = await findStandingBill(deps, visit._id, session)
  if (bill?.lines.some(({ service }) => service?.equals(serviceId)))
    throw refusals.billedSingly(bill.number)
  if (!bill && visit.amountAtCentre) throw refusals.paidSingly(visit.amountAtCentre)
}

const NO_COURSE = { course: null, courseVisit: null, courseVisits: null }

/** Keeps a visit and its course true to each other, or refuses the change. Gives the visit with its number. */
export async function followCourse(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment | null,
  visit: StoredAppointment,
): Promise<StoredAppointment> {
  const id = visit.course ?? (before ? null : await usualCourse(deps, session, visit))
  const stays = !!id && id.equals(before?.course)
  if (before?.course && !stays)
    await recount(deps, session, await lockCourse(deps, session, before.course), visit)
  if (!id) return before?.course ? { ...visit, ...NO_COURSE } : visit

  const course = await lockCourse(deps, session, id)
  const serviceOf = indexByLabel(await readServices(deps.db, session))
  const service = serviceOf(course.label)
  // An anonymised visit has no patient, and stays on its course.
  const isTheirs = course.patient.equals(visit.patient) || (stays && !visit.patient)
  const counts = ownsSeat(visit.status)
  const wasCovered = stays && !!before && isCovered(before)
  if (!isTheirs || serviceOf(visit.service) !== service) {
    if (!stays) throw refusals.notForThisCourse(course.label)
    if (wasCovered) throw refusals.courseKeepsVisit()
    return { ...visit, ...NO_COURSE }
  }
  if (!stays && !counts) throw refusals.notCountable()
  if (counts && !wasCovered) await requireCoverable(deps, session, course, visit, service?.id)

  const after = { ...visit, course: id }
  const { counted, place } = await recount(deps, session, course, after)
  if (counted.length > course.visits) throw refusals.courseFull(course.visits)
  return { ...after, ...place }
}

/** A series copies one phone and address to every visit, so a correction is owed to those still to come. */
export async function findUncorrected(
  { db, now }: Deps,
  session: ClientSession,
  before: StoredAppointment | null,
  { course, phone, email }: StoredAppointment,
) {
  if (!before || !course || !phone) return null
  if (phone === before.phone && (email || null) === (before.email || null)) return null
  const toCome = { course, status: 'confirmed', date: { $gte: clinicClock(now()).date } } as const
  const old = { phone: before.phone, email: before.email || { $in: [null, ''] } }
  return db.appointments.findOne({ ...toCome, ...old }, { session })
}
