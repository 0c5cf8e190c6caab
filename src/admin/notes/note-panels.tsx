// The `ui` fields of a note's page, and the one that lists the notes on the patient's.
import { Link } from '@payloadcms/ui'
import type { Payload, PayloadRequest } from 'payload'
import { toWords } from 'payload/shared'
import { cache } from 'react'
import { AppointmentComeAgain } from '@/admin/aftercare/come-again-panel'
import { PatientAlert } from '@/admin/patients/patient-alert'
import { AlertLink, PatientLink } from '@/admin/patients/patient-link'
import { ScreeningBadge } from '@/admin/screening/screening-badge'
import { formatListDay, formatTime } from '@/domain/clinic-time'
import { BODY_VIEWS, namePoints } from '@/domain/notes/cupping-points'
import { NOTE_LABELS, NOTE_PARTS, notePath, type NoteContent } from '@/domain/notes/visit-note'
import { isClinician } from '@/domain/staff/roles'
import { depsFor } from '@/server/deps'
import { readLastNote, readNote } from '@/server/notes/read-notes'
import { readScreeningStates } from '@/server/screening/read-states'
import { BodyDrawing } from './body-drawing'
import { CarryOver } from './carry-over'
import { PatientFiles, PatientNotes } from './patient-notes'

interface PanelProps {
  id?: string
  req: PayloadRequest
}

const readOnce = cache((payload: Payload, staffId: string, id: string) =>
  readNote(depsFor(payload), staffId, id),
)

/** Any staff member can ask Payload to render any collection's fields, so the role is checked here too. */
const openNote = async ({ id, req: { payload, user } }: PanelProps) =>
  id && user && isClinician(user) ? readOnce(payload, user.id, id) : null

export const PatientNotesField = ({ id, req }: PanelProps) =>
  id && <PatientNotes patientId={id} req={req} />

export async function NoteHeading(props: PanelProps) {
  const opened = await openNote(props)
  if (!opened) return null
  const { note, patient, visit } = opened
  const patientId = patient._id.toHexString()
  const screening = visit && (await readScreeningStates(depsFor(props.req.payload), [visit]))(visit)
  const facts = [
    `No. ${patient.number}`,
    patient.sex && toWords(patient.sex),
    patient.age !== null && `Age ${patient.age}`,
    visit && [visit.service, formatTime(visit.time)].filter(Boolean).join(' at '),
    note.writtenBy && `Started by ${note.writtenBy}`,
  ]
  return (
    <header className="note-heading">
      <h2>
        <PatientLink id={patientId}>
          <bdi>{patient.fullName}</bdi>
        </PatientLink>
      </h2>
      <p className="quiet">
        {facts.filter(Boolean).join(' · ')} ·{' '}
        <Link href={`/admin?date=${note.date}`} prefetch={false}>
          Open its day
        </Link>{' '}
        ·{' '}
        {patient.erasedAt ? (
          'Erased on request, so this note cannot be changed'
        ) : (
          <AlertLink id={patientId} alert={patient.alert} />
        )}
      </p>
      <PatientAlert alert={patient.alert} />
      {screening && (
        <p>
          Health form:{' '}
          <PatientLink id={patientId}>
            <ScreeningBadge state={screening} />
          </PatientLink>
        </p>
      )}
    </header>
  )
}

export async function NoteComeAgain(props: PanelProps) {
  const visit = (await openNote(props))?.note.appointment
  return visit && <AppointmentComeAgain id={visit.toHexString()} req={props.req} />
}

export async function NoteFiles(props: PanelProps) {
  const opened = await openNote(props)
  return opened && <PatientFiles patientId={opened.patient._id.toHexString()} req={props.req} />
}

export async function LastNote(props: PanelProps) {
  const [opened, { payload, user }] = [await openNote(props), props.req]
  if (!opened || !user) return null
  const last = await readLastNote(depsFor(payload), user.id, opened.note)
  if (!last) return <p className="quiet">This patient has no earlier note.</p>

  const points = last.points ?? []
  const written = NOTE_PARTS.filter((part) => last[part]?.trim())
  const content: NoteContent = { points }
  for (const part of written) content[part] = last[part]
  return (
    <section className="note-section last-note" aria-label="Last visit">
      <h3>
        Last visit,{' '}
        <Link href={notePath(last._id.toHexString())} prefetch={false}>
          {formatListDay(last.date)}
        </Link>
      </h3>
      {!opened.patient.erasedAt && <CarryOver last={content} />}
      <dl>
        {written.map((part) => (
          <div key={part}>
            <dt>{NOTE_LABELS[part]}</dt>
            <dd dir="auto">{last[part]}</dd>
          </div>
        ))}
        {points.length > 0 && (
          <div>
            <dt>Cupping points</dt>
            <dd>{namePoints(points)}</dd>
          </div>
        )}
      </dl>
      {points.length > 0 && (
        <div className="body-drawings">
          {BODY_VIEWS.map((view) => (
            <BodyDrawing key={view} view={view} points={points} />
          ))}
        </div>
      )}
    </section>
  )
}
