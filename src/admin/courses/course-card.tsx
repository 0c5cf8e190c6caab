import { Link } from '@payloadcms/ui'
import { ActionButton } from '@/admin/action-button'
import { BillButton } from '@/admin/bills/bill-panel'
import { seriesWhatsApp } from '@/content/whatsapp/course'
import { missingFromBills, type ClinicView } from '@/domain/clinic'
import { formatListDay } from '@/domain/clinic-time'
import { courseTitle } from '@/domain/courses/course'
import { describeBalance } from '@/domain/money/bill-view'
import { formatPaise } from '@/domain/money/paise'
import { SEXES } from '@/domain/schedule/practitioner'
import { describePreference } from '@/domain/schedule/preference'
import type { DeskCourse } from '@/server/courses/read-courses'
import { CourseButton } from './course-button'
import { callOn, describeProgress, EndCourse } from './course-lists'
import { RebillCourse } from './course-terms'
import { BookSeries } from './series-form'
import { shortSlot } from './series-preview'
import { WhenSaved } from './when-saved'

interface CourseCardProps {
  course: DeskCourse
  clinic: ClinicView
  cashier: boolean
}

function Booking({ course, clinic }: CourseCardProps) {
  const { id, left, times, usual } = course
  const team = clinic.practitioners
  const choices = [...(team.length > 0 ? SEXES : ['woman']), ...team.map((each) => each.id)].map(
    (value) => ({ value, label: describePreference(value, team) ?? value }),
  )
  const first = {
    date: usual.date,
    time: usual.time ?? times[0] ?? '10:00',
    askedFor: choices.find(({ value }) => value === usual.askedFor)?.value ?? '',
  }
  return <BookSeries title={courseTitle(course)} {...{ id, left, first, times, choices }} />
}

export function CourseCard(props: CourseCardProps) {
  const { course, clinic, cashier } = props
  const { id, visits, left, ended, bill, counted, toCome, singles, soldOn, phone } = course
  const title = courseTitle(course)
  const unbilled = !!bill?.voided && (!ended || counted.length > 0)
  const bookable = left > 0 && !ended && !unbilled
  const upcoming = toCome.filter(({ state }) => state === 'upcoming')
  const money =
    bill &&
    (bill.voided
      ? 'Its bill is voided'
      : cashier && `${formatPaise(bill.totalPaise)}: ${describeBalance(bill.balancePaise)}`)
  return (
    <article
      className="desk-row course-card"
      aria-label={title}
      data-status={unbilled ? undefined : ended ? 'cancelled' : 'confirmed'}
    >
      <div>
        <p>
          <strong>{title}</strong> <span className="quiet">sold {formatListDay(soldOn)}</span>
        </p>
        <p>{[describeProgress(course), money].filter(Boolean).join(' · ')}</p>
      </div>
      <div className="course-meter" aria-hidden>
        {Array.from({ length: visits }, (_, index) => {
          const visit = counted[index]
          return (
            <i key={index} data-visit={visit && (toCome.includes(visit) ? 'booked' : 'used')} />
          )
        })}
      </div>
      <WhenSaved>
        {bookable && <Booking {...props} />}
        {cashier && bill && (
          <RebillCourse
            {...{ id, visits, unbilled }}
            pricePaise={bill.totalPaise}
            lacks={missingFromBills(clinic)}
          />
        )}
        {cashier && bill && (
          <BillButton
            about={{ id: bill.id }}
            label={bill.balancePaise > 0 ? 'Take payment' : 'Bill'}
            title={title}
          />
        )}
        {upcoming.length > 0 && (
          <a href={seriesWhatsApp(course, upcoming, clinic)} target="_blank" rel="noreferrer">
            WhatsApp the dates
          </a>
        )}
        {cashier && (unbilled || (bookable && toCome.length === 0)) && (
          <EndCourse course={course} />
        )}
        {cashier && ended && phone && (
          <ActionButton calls={callOn(course, 'reopen')} done="The course is open again">
            Reopen
          </ActionButton>
        )}
      </WhenSaved>
      {bookable &&
        singles.map((visit) => (
          <WhenSaved key={visit.id}>
            <span>
              <Link href={`/admin/collections/appointments/${visit.id}`} prefetch={false}>
                {shortSlot(visit)}
              </Link>{' '}
              is not on it.
            </span>
            <CourseButton visit={visit} course={id} />
          </WhenSaved>
        ))}
    </article>
  )
}
