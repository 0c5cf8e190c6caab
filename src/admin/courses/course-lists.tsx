import { ActionButton } from '@/admin/action-button'
import { Group } from '@/admin/desk/attention-parts'
import { PatientAlert } from '@/admin/patients/patient-alert'
import { PatientLink } from '@/admin/patients/patient-link'
import type { ReactNode } from 'react'
import { formatListDay } from '@/domain/clinic-time'
import { courseTitle, STALLED_DAYS, visitsInWords } from '@/domain/courses/course'
import type { DeskCourse } from '@/server/courses/read-courses'
import { formatPhone } from '@/server/phone'

export const callOn = ({ id }: DeskCourse, action: string) => [
  { method: 'POST', path: `courses/${action}`, data: { id } },
]

export function describeProgress({ counted, toCome, left, ended }: DeskCourse) {
  const figures = [
    [counted.length - toCome.length, 'used'],
    [toCome.length, 'to come'],
    [left, ended ? 'not used when it was ended' : 'left to book'],
  ] as const
  return figures.flatMap(([count, words]) => (count > 0 ? `${count} ${words}` : [])).join(' · ')
}

export const EndCourse = ({ course }: { course: DeskCourse }) => (
  <ActionButton
    className="danger"
    calls={callOn(course, 'end')}
    ask={
      course.bill?.voided
        ? 'End this course? It has no bill, so its visits come off it, and each is then paid for by itself.'
        : `End this course, with ${visitsInWords(course.left)} not used? Its bill stands, and no money moves.`
    }
    done="The course is ended"
    failed="Failed to end the course"
  >
    End the course
  </ActionButton>
)

function Row({ course, children }: { course: DeskCourse; children: ReactNode }) {
  const { patient, fullName, phone, alert, counted, soldOn, calledOn } = course
  const last = counted.at(-1)
  const facts = [
    phone && formatPhone(phone),
    last ? `Last visit ${formatListDay(last.date)}` : `Sold ${formatListDay(soldOn)}`,
    calledOn && `Called ${formatListDay(calledOn)}`,
  ]
  return (
    <article className="desk-row" aria-label={fullName}>
      <div>
        <p className="desk-row__name">
          <PatientLink id={patient}>
            <bdi>{fullName}</bdi>
          </PatientLink>
        </p>
        <PatientAlert alert={alert} />
        <p>
          {courseTitle(course)} · {describeProgress(course)}
        </p>
        <p className="quiet">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div className="actions">{children}</div>
    </article>
  )
}

export const StalledCourses = ({
  courses,
  cashier,
}: {
  courses: DeskCourse[]
  cashier: boolean
}) => (
  <Group
    title="Courses that have stalled"
    advice={`Each has visits left, none booked, and none in the last ${STALLED_DAYS} days.`}
    rows={courses.map((course) => (
      <Row key={course.id} course={course}>
        <a href={`tel:${course.phone}`}>Call</a>
        <PatientLink id={course.patient}>Book</PatientLink>
        <ActionButton
          calls={callOn(course, 'called')}
          done={`It comes back here in ${STALLED_DAYS} days, unless a visit is booked`}
        >
          Called
        </ActionButton>
        {cashier && <EndCourse course={course} />}
      </Row>
    ))}
  />
)

export const UnbilledCourses = ({ courses }: { courses: DeskCourse[] }) => (
  <Group
    title="Courses whose bill is voided"
    advice="Bill each anew on the patient’s page, or end it."
    rows={courses.map((course) => (
      <Row key={course.id} course={course}>
        <PatientLink id={course.patient}>Patient’s page</PatientLink>
        <EndCourse course={course} />
      </Row>
    ))}
  />
)
