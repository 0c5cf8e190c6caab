// The panels beside the form on a patient's page.
import { Link } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { cache, type ReactNode } from 'react'
import { VisitBadge } from '@/admin/appointments/visit-badge'
import { SellCourseButton } from '@/admin/courses/course-panels'
import { clinicOf } from '@/admin/desk/clinic-of'
import { WhatsAppConsent } from '@/admin/messages/whatsapp-consent'
import { RefreshAfterSave } from '@/admin/refresh-after-save'
import { ErasedNotice, PrivacyLink } from '@/admin/privacy/privacy-link'
import { describeMoney, type DeskVisit } from '@/domain/appointments/desk'
import { formatListDay, formatTime } from '@/domain/clinic-time'
import { formatPaise } from '@/domain/money/paise'
import { describePatient, type KnownPatient } from '@/domain/patients/known-patient'
import { handlesMoney, worksAtDesk } from '@/domain/staff/roles'
import { depsFor } from '@/server/deps'
import { readPatient } from '@/server/desk/read-patient'
import { formatPhone } from '@/server/phone'
import { PatientAlert } from './patient-alert'
import { PatientLink } from './patient-link'
import { DoubleButtons, MergeAnother, SavedAlert } from './record-controls'

const PAST_SHOWN = 5

interface PanelProps {
  id?: string
  req: PayloadRequest
}

/** Any staff member can ask Payload to render any collection's fields, so the role is checked here. */
const load = cache(async (req: PayloadRequest, id?: string) =>
  id && worksAtDesk(req.user)
    ? readPatient(depsFor(req.payload), await clinicOf(req.payload), id, handlesMoney(req.user))
    : null,
)

const Person = ({ person, children }: { person: KnownPatient; children?: ReactNode }) => (
  <article className="desk-row" aria-label={person.fullName}>
    <p>
      <PatientLink id={person.id}>
        <bdi>{person.fullName}</bdi>
      </PatientLink>{' '}
      · {formatPhone(person.phone)} · {describePatient(person)}
      <PatientAlert alert={person.alert} />
    </p>
    {children}
  </article>
)

export async function PatientSummary({ id, req }: PanelProps) {
  const patient = await load(req, id)
  if (!patient) return null
  if (patient.erased) return <ErasedNotice patient={patient.id} account={req.user} />
  const { fullName, distinctFrom, doubles, lastVisit, next } = patient
  const query = new URLSearchParams({ for: patient.id, ...(lastVisit && { from: lastVisit }) })
  return (
    <section className="desk-section patient-panel">
      <p className="patient-panel__facts">
        {describePatient(patient)} · {formatPhone(patient.phone)}
      </p>
      <SavedAlert />
      <RefreshAfterSave of={['fullName', 'phone', 'email', 'sex', 'age', 'birthDate']} />
      <div className="actions">
        <Link
          href={`/admin/collections/appointments/create?${query}`}
          prefetch={false}
          className="main"
        >
          Book
        </Link>
        <a href={`tel:${patient.phone}`}>Call</a>
        {handlesMoney(req.user) && patient.phone && (
          <SellCourseButton patient={patient.id} req={req} />
        )}
        <PrivacyLink patient={patient.id} account={req.user} />
      </div>
      {doubles.length > 0 && <h3>May be the same person</h3>}
      {doubles.map((double) => (
        <Person key={double.id} person={double}>
          <DoubleButtons patient={{ id: patient.id, fullName, distinctFrom }} double={double} />
        </Person>
      ))}
      <h3>Next visits</h3>
      {next.length === 0 && <p className="quiet">None booked.</p>}
      {next.map(visitRow)}
    </section>
  )
}

function visitRow(visit: DeskVisit) {
  const facts = [visit.service, visit.withWhom, describeMoney(visit)].filter(Boolean).join(' · ')
  return (
    <div key={visit.id} className="desk-row" data-status={visit.status}>
      <p>
        <Link href={`/admin/collections/appointments/${visit.id}`} prefetch={false}>
          {formatListDay(visit.date)}, {formatTime(visit.time)}
        </Link>{' '}
        · {facts}
        {visit.notes && (
          <span className="notes-panel" dir="auto">
            {visit.notes}
          </span>
        )}
      </p>
      <VisitBadge {...visit} />
    </div>
  )
}

export async function PatientHistory({ id, req }: PanelProps) {
  const patient = await load(req, id)
  if (!patient || patient.erased) return null
  const { past, family, paidOnline, paidAtDesk } = patient
  return (
    <section className="desk-section patient-panel">
      <h3>Past and cancelled visits</h3>
      {past.length === 0 && <p className="quiet">None.</p>}
      {past.slice(0, PAST_SHOWN).map(visitRow)}
      {past.length > PAST_SHOWN && (
        <details>
          <summary>{past.length - PAST_SHOWN} earlier</summary>
          {past.slice(PAST_SHOWN).map(visitRow)}
        </details>
      )}
      {handlesMoney(req.user) && (
        <>
          <h3>Money</h3>
          <p>{`${formatPaise(paidOnline)} paid online and ${formatPaise(paidAtDesk)} at the desk, after refunds.`}</p>
        </>
      )}
      {family.length > 0 && <h3>Family on this phone</h3>}
      {family.map((person) => (
        <Person key={person.id} person={person} />
      ))}
      <WhatsAppConsent patient={patient.id} payload={req.payload} />
      <h3>Entered twice?</h3>
      <MergeAnother id={patient.id} fullName={patient.fullName} />
    </section>
  )
}
