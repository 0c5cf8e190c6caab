import { ObjectId, type Filter } from 'mongodb'
import { isAwaited } from '@/domain/appointments/visit-state'
import { addDays, clinicClock, eachDay } from '@/domain/clinic-time'
import { isCoverable } from '@/domain/courses/course'
import { preferenceOf } from '@/domain/schedule/preference'
import type { StoredCourse } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { withAlerts } from '@/server/patients/read-alerts'
import { readWholeCalendar } from '@/server/schedule/read-schedule'

const SHOWN = 100

/** Courses as the desk shows them. The visits left are counted here. */
async function readCourses(deps: Deps, filter: Filter<StoredCourse>, order: 1 | -1 = 1) {
  const { db, now } = deps
  const courses = await db.courses.find(filter).sort({ _id: order }).limit(SHOWN).toArray()
  if (courses.length === 0) return []
  const owners = { $in: courses.map(({ patient }) => patient) }
  const [calendar, patients, stored, bills] = await Promise.all([
    readWholeCalendar(db),
    db.patients.find({ _id: owners }).toArray(),
    db.appointments.find({ patient: owners }).sort({ date: 1, time: 1 }).toArray(),
    db.bills.find({ course: { $in: courses.map(({ _id }) => _id) }, replacedBy: null }).toArray(),
  ])
  // An anonymised visit has no patient.
  const counts = await db.appointments
    .find({ course: { $in: courses.map(({ _id }) => _id) }, courseVisit: { $gt: 0 } })
    .sort({ courseVisit: 1 })
    .toArray()
  const toVisit = (visit: (typeof stored)[number]) => {
    const { _id, date, time, status, token, courseVisit = null } = visit
    const state = calendar.stateOf(visit, now())
    return { id: _id.toHexString(), date, time, status, state, token, courseVisit }
  }

  const today = clinicClock(now()).date
  const fortnight = eachDay(today, addDays(today, 13))
  const rows = courses.map((course) => {
    const { _id, visits, soldOn, calledOn = null } = course
    const service = calendar.serviceOf(course.label)
    const patient = patients.find((each) => each._id.equals(course.patient))
    const theirs = stored.filter((visit) => course.patient.equals(visit.patient))
    const counted = counts.filter((visit) => _id.equals(visit.course)).map(toVisit)
    const toCome = counted.filter(({ state }) => isAwaited(state))
    const bill = bills.find((each) => _id.equals(each.course))
    const last = theirs.at(-1)
    const lastToCome = toCome.at(-1)
    const from = lastToCome ? addDays(lastToCome.date, 7) : addDays(today, 1)
    const isOpen = (date: string) => calendar.plan(date, course.label).times.length > 0
    return {
      ...{ id: _id.toHexString(), visits, soldOn, calledOn, counted, toCome },
      label: service?.label ?? course.label,
      ended: !!course.ended,
      left: visits - counted.length,
      patient: course.patient.toHexString(),
      fullName: patient?.fullName ?? '',
      phone: patient?.phone ?? '',
      /** Its newest bill. */
      bill: bill && {
        ...{ id: bill._id.toHexString(), voided: !!bill.voidedAt },
        ...{ totalPaise: bill.totalPaise, balancePaise: bill.balancePaise },
      },
      /** Visits that could be put on it. */
      singles: theirs
        .filter(
          (visit) => isCoverable(visit, soldOn) && calendar.serviceOf(visit.service) === service,
        )
        .map(toVisit),
      times: [...new Set(fortnight.flatMap((date) => calendar.plan(date, course.label).times))],
      /** Where a series begins: on an open day after the visits to come, as the last was booked. */
      usual: {
        date: eachDay(from, addDays(from, 13)).find(isOpen) ?? from,
        time: last?.time ?? null,
        askedFor: last ? preferenceOf(last) : null,
      },
    }
  })
  return withAlerts(deps, rows)
}
export type DeskCourse = Awaited<ReturnType<typeof readCourses>>[number]

export const readCoursesOf = (deps: Deps, patient: string) =>
  readCourses(deps, { patient: new ObjectId(patient) }, -1)

const stalled = ({ now }: Deps) => ({ callOn: { $lte: clinicClock(now()).date } })

export const countStalled = (deps: Deps) => deps.db.courses.countDocuments(stalled(deps))
export const readStalled = (deps: Deps) => readCourses(deps, stalled(deps))

/** Courses whose bill was voided, and that staff have neither billed anew nor ended since. */
export async function readUnbilledCourses(deps: Deps) {
  const ids = await deps.db.bills.distinct('course', {
    ...{ course: { $type: 'objectId' }, voidedAt: { $ne: null }, replacedBy: null },
  })
  const courses = await readCourses(deps, { _id: { $in: ids.flatMap((id) => id ?? []) } }, -1)
  return courses.filter(({ ended, counted }) => !ended || counted.length > 0)
}
