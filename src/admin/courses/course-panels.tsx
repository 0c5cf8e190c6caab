// Any staff member can ask Payload to render any collection's fields, so each panel checks the role.
import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { clinicOf } from '@/admin/desk/clinic-of'
import { isOfferedAtDesk } from '@/domain/catalogue/service'
import { missingFromBills } from '@/domain/clinic'
import { coursePlaceOf, describePlace } from '@/domain/courses/course'
import { handlesMoney, worksAtDesk } from '@/domain/staff/roles'
import { readOpenCourses } from '@/server/appointments/follow-course'
import { readServices } from '@/server/catalogue/read-services'
import { readCoursesOf, type DeskCourse } from '@/server/courses/read-courses'
import { depsFor } from '@/server/deps'
import { findStandingBill } from '@/server/money/bills/bill-balance'
import { CourseButton } from './course-button'
import { CourseCard } from './course-card'
import { SellCourse } from './course-terms'
import { WhenSaved } from './when-saved'

interface PanelProps {
  id?: string
  req: PayloadRequest
}

export async function SellCourseButton({ patient, req }: { patient: string; req: PayloadRequest }) {
  const services = (await readServices(depsFor(req.payload).db))
    .filter(isOfferedAtDesk)
    .map(({ id, label, pricePaise }) => ({ id, label, pricePaise }))
  return (
    <WhenSaved>
      <SellCourse
        {...{ patient, services }}
        lacks={missingFromBills(await clinicOf(req.payload))}
      />
    </WhenSaved>
  )
}

const isOver = ({ ended, left, toCome, bill, counted }: DeskCourse) =>
  bill?.voided ? ended && counted.length === 0 : (ended || left === 0) && toCome.length === 0

export async function PatientCourses({ id, req }: PanelProps) {
  if (!id || !ObjectId.isValid(id) || !worksAtDesk(req.user)) return null
  const deps = depsFor(req.payload)
  const courses = await readCoursesOf(deps, id)
  if (courses.length === 0) return null
  const clinic = await clinicOf(req.payload)
  const card = (course: DeskCourse) => (
    <CourseCard key={course.id} {...{ course, clinic }} cashier={handlesMoney(req.user)} />
  )
  const over = courses.filter(isOver)
  return (
    <section className="desk-section patient-panel" aria-label="Courses">
      <h3>Courses</h3>
      {courses.filter((course) => !isOver(course)).map(card)}
      {over.length > 0 && (
        <details>
          <summary>{over.length} finished or ended</summary>
          {over.map(card)}
        </details>
      )}
    </section>
  )
}

export async function AppointmentCourse({ id, req }: PanelProps) {
  if (!id || !ObjectId.isValid(id) || !worksAtDesk(req.user)) return null
  const deps = depsFor(req.payload)
  const stored = await deps.db.appointments.findOne({ _id: new ObjectId(id) })
  if (!stored) return null
  const place = coursePlaceOf(stored)
  const open = (await readOpenCourses(deps, [stored]))(stored)
  if (!place && !open) return null
  const { status, date, time } = stored
  const standing = await findStandingBill(deps, stored._id)
  const bill = standing ? { number: standing.number } : undefined
  return (
    <section className="desk-section patient-panel" aria-label="Course">
      <h4>Course</h4>
      <WhenSaved>
        <span>{place ? describePlace(place) : 'This patient has visits left on a course.'}</span>
        <CourseButton
          visit={{ id, status, date, time, bill }}
          course={open?.toHexString() ?? null}
        />
      </WhenSaved>
    </section>
  )
}
