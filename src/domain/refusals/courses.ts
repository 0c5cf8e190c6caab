import { formatSlot } from '@/domain/clinic-time'
import { visitsInWords } from '@/domain/courses/course'
import { formatPaise } from '@/domain/money/paise'
import type { Slot } from '@/domain/schedule/timetable'
import { define } from './define'

export const courses = {
  unknownCourse: define('unknown-course', 'NOT_FOUND', 'There is no such course.'),
  courseTooDear: define(
    'course-too-dear',
    'BAD_REQUEST',
    (visits: number, most: number) =>
      `At the published price, ${visitsInWords(visits)} would cost ${formatPaise(most)}. A course cannot cost more.`,
  ),
  courseFull: define(
    'course-full',
    'CONFLICT',
    (visits: number) =>
      `That would be more than the course’s ${visitsInWords(visits)}. Book fewer, or take a visit off the course.`,
  ),
  courseEnded: define(
    'course-ended',
    'CONFLICT',
    'This course has been ended. Reopen it, or take the visit off it.',
  ),
  courseUnbilled: define(
    'course-unbilled',
    'CONFLICT',
    'This course’s bill is voided. Bill it anew on the patient’s page first.',
  ),
  courseHasBill: define(
    'course-has-bill',
    'CONFLICT',
    (number: string) => `This course already has bill ${number}.`,
  ),
  rebillFromCourse: define(
    'rebill-from-course',
    'CONFLICT',
    'That bill was for a course. Bill the course anew on the patient’s page.',
  ),
  fewerThanUsed: define(
    'fewer-than-used',
    'CONFLICT',
    (used: number) =>
      `This course has ${visitsInWords(used)} given or booked. Cancel some, or take them off it, first.`,
  ),
  courseHasVisitsToCome: define(
    'course-has-visits-to-come',
    'CONFLICT',
    'This course has visits to come. Cancel them, or take them off it, first.',
  ),
  notForThisCourse: define(
    'not-for-this-course',
    'CONFLICT',
    (service: string) => `That course covers only its own patient’s visits for ${service}.`,
  ),
  courseKeepsVisit: define(
    'course-keeps-visit',
    'CONFLICT',
    'This visit is on a course. Take it off the course before you change its service or its patient.',
  ),
  notCountable: define(
    'not-countable',
    'CONFLICT',
    'Only a confirmed or completed visit can be put on a course.',
  ),
  billedSingly: define(
    'billed-singly',
    'CONFLICT',
    (number: string) =>
      `Bill ${number} charges for this visit, so a course cannot cover it until that bill is voided.`,
  ),
  paidSingly: define(
    'paid-singly',
    'CONFLICT',
    (paise: number) =>
      `${formatPaise(paise)} was paid at the desk for this visit. Record it as handed back, and as paid on the course’s bill, first.`,
  ),
  coveredByCourse: define(
    'covered-by-course',
    'CONFLICT',
    (service: string) => `A course covers this visit’s ${service}, so bill only what was extra.`,
  ),
  askCovered: define(
    'ask-covered',
    'CONFLICT',
    'A course covers this visit, so there is no fee to ask for.',
  ),
  ownVisitThen: define(
    'own-visit-then',
    'CONFLICT',
    (slot: Slot) => `This patient has another visit on ${formatSlot(slot)}.`,
  ),
}
