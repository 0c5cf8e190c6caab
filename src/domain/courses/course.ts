import { ownsSeat, type AppointmentStatus } from '@/domain/appointments/appointment'
import { addDays } from '@/domain/clinic-time'
import { cleanDigits } from '@/domain/typed-text'

export const MAX_VISITS = 60

/** A course with visits left is listed for a call once it has had none for this long. */
export const STALLED_DAYS = 14

/** A visit that was cancelled or missed is not counted, and has no number. */
export interface CoursePlace {
  visit: number | null
  of: number
}

interface OnCourse {
  courseVisit?: number | null
  courseVisits?: number | null
}

export const coursePlaceOf = ({ courseVisit, courseVisits }: OnCourse): CoursePlace | null =>
  courseVisits ? { visit: courseVisit ?? null, of: courseVisits } : null

/** The course has paid for this visit's service. */
export const isCovered = ({ courseVisit }: OnCourse) => !!courseVisit

/** Whether the desk is offered this visit for a course that was sold on that day. */
export const isCoverable = (
  visit: OnCourse & { status: AppointmentStatus; date: string },
  soldOn: string,
) => !isCovered(visit) && ownsSeat(visit.status) && visit.date >= soldOn

/** Such a patient is not sent to the booking form, which would ask a fee for a visit that is paid for. */
export const goesOnAfter = (place: CoursePlace | null) => !!place && place.visit !== place.of

export const describePlace = ({ visit, of }: CoursePlace) =>
  visit ? `Visit ${visit} of ${of}` : 'Not counted in the course'

export const visitsInWords = (count: number) => `${count} ${count === 1 ? 'visit' : 'visits'}`

export const courseTitle = ({ label, visits }: { label: string; visits: number }) =>
  `${label}, course of ${visitsInWords(visits)}`

interface Progress {
  visits: number
  soldOn: string
  calledOn?: string | null
  ended?: boolean | null
}

/** The day from which a course counts as stalled, given its visits' dates. Null if nothing is left to book. */
export function callDayOf({ visits, soldOn, calledOn, ended }: Progress, dates: string[]) {
  if (ended || dates.length >= visits) return null
  const last = [calledOn ?? soldOn, ...dates].reduce((a, b) => (a > b ? a : b), soldOn)
  return addDays(last, STALLED_DAYS)
}

/** A typed whole number from 1 to `most`, or null. */
export function readCount(typed: string, most: number) {
  const digits = cleanDigits(typed)
  const count = /^\d+$/.test(digits) ? Number(digits) : 0
  return count >= 1 && count <= most ? count : null
}
