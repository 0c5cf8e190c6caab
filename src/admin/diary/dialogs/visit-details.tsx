import { Mark, MoreActions, ToldButton } from '@/admin/appointments/appointment-actions'
import { NewLinkNote, NoEmailNote, VisitBadge } from '@/admin/appointments/visit-badge'
import { OwedButtons } from '@/admin/bills/visit-bill'
import { CourseButton } from '@/admin/courses/course-button'
import { VisitMessages } from '@/admin/messages/visit-messages'
import { WriteNote } from '@/admin/notes/write-note'
import { VisitScreening } from '@/admin/screening/visit-screening'
import { PatientAlert } from '@/admin/patients/patient-alert'
import { spacedPhone } from '@/domain/patients/spaced-phone'
import { whatsAppLinks, type Sender } from '@/content/whatsapp/desk'
import { describeComeAgain } from '@/domain/aftercare/come-again'
import { canArrive, describeMoney, takesPlace, type DiaryVisit } from '@/domain/appointments/desk'
import { formatDay } from '@/domain/clinic-time'
import { spanFrom } from '@/domain/schedule/spans'
import { useMay } from '@/admin/use-may'
import { handlesMoney } from '@/domain/staff/roles'
import type { Open } from '@/admin/diary/diary-types'
import { formatSpan } from '@/admin/diary/geometry'

interface VisitDetailsProps {
  visit: DiaryVisit
  sender: Sender
  today: string
  open: Open
}

/** What is under More. */
export function VisitDetails({ visit, sender, today, open }: VisitDetailsProps) {
  const { id, date, time, minutes, practitioner, phone, status, state, notes } = visit
  const appointment = {
    ...visit,
    feePaise: sender.feePaise,
    whatsApp: whatsAppLinks(visit, visit.token, sender),
  }
  const cashier = useMay(handlesMoney)
  const isBooked = status === 'confirmed' && takesPlace(visit)
  // Money for a course goes on its bill. Paid on one of its visits, it would stay due.
  const paysSingly = takesPlace(visit) && !visit.course?.visit
  const move = () => open({ kind: 'move', visit, to: { date, time, practitioner } })
  return (
    <>
      <PatientAlert alert={visit.alert} />
      <div className="diary-details">
        <p>
          {formatDay(date)}, {formatSpan(spanFrom(time, minutes))} <VisitBadge {...visit} />
        </p>
        <p>{[visit.service, visit.withWhom].filter(Boolean).join(' · ')}</p>
        <p>{describeMoney(visit)}</p>
        {visit.comeAgainWeeks && <p>{describeComeAgain(visit.comeAgainWeeks)}</p>}
        <p className="quiet">{[spacedPhone(phone), visit.reference].filter(Boolean).join(' · ')}</p>
        <NewLinkNote {...visit} />
        <NoEmailNote {...visit} />
        {notes && (
          <p className="notes-panel" dir="auto">
            {notes}
          </p>
        )}
      </div>
      <VisitScreening {...visit} />
      <div className="actions">
        {phone && <WriteNote about={{ appointment: id }} />}
        {phone && (
          <>
            <a href={`tel:${phone}`}>Call</a>
            <a href={appointment.whatsApp.message} target="_blank" rel="noreferrer">
              WhatsApp
            </a>
          </>
        )}
        <ToldButton appointment={appointment} />
        {state === 'upcoming' && !visit.untold && (
          <Mark appointment={appointment} mark="reconfirmed" label="Reconfirmed" />
        )}
        {isBooked && canArrive(visit, today) && (
          <Mark appointment={appointment} mark="arrived" label="Arrived" />
        )}
        {cashier && (visit.bill || (takesPlace(visit) && visit.patient)) && (
          <button type="button" onClick={() => open({ kind: 'bill', id })}>
            Bill
          </button>
        )}
        {cashier && !visit.bill && (paysSingly || visit.paidAtDesk > 0) && (
          <button type="button" onClick={() => open({ kind: 'payment', id })}>
            Payment
          </button>
        )}
        <OwedButtons owed={visit.owed} onShow={(other) => open({ kind: 'bill', id, other })} />
        {visit.openCourse && <CourseButton visit={visit} course={visit.openCourse} />}
        {visit.course && <CourseButton visit={visit} course={null} />}
      </div>
      <MoreActions
        appointment={appointment}
        onDone={() => open(null)}
        onMove={status === 'confirmed' || status === 'pending' ? move : undefined}
      />
      {sender.whatsAppConsent && <VisitMessages id={id} />}
    </>
  )
}
