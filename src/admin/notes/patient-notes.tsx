import { Link } from '@payloadcms/ui'
import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { clinicClock, formatListDay } from '@/domain/clinic-time'
import { namePoints } from '@/domain/notes/cupping-points'
import { isBlank, notePath } from '@/domain/notes/visit-note'
import { isClinician } from '@/domain/staff/roles'
import { depsFor } from '@/server/deps'
import { listNotes } from '@/server/notes/read-notes'
import { isErased } from '@/server/patients/is-erased'
import { FileList } from './file-list'
import { WriteNote } from './write-note'

interface PatientProps {
  patientId: string
  req: PayloadRequest
}

export async function PatientFiles({ patientId, req }: PatientProps) {
  if (!isClinician(req.user)) return null
  const deps = depsFor(req.payload)
  const files = await deps.db.patientFiles
    .find({ patient: new ObjectId(patientId) })
    .sort({ _id: -1 })
    .toArray()
  const stored = files.map(({ _id, title, filename, date }) => ({
    ...{ id: _id.toHexString(), title, filename, date },
  }))
  const readOnly = await isErased(deps, new ObjectId(patientId))
  if (readOnly && files.length === 0) return null
  return <FileList {...{ patientId, stored, readOnly }} today={clinicClock(deps.now()).date} />
}

/** One patient's notes and files. Any staff member can ask Payload to render a field, so it checks the role. */
export async function PatientNotes({ patientId, req }: PatientProps) {
  if (!req.user || !isClinician(req.user) || !ObjectId.isValid(patientId)) return null
  const deps = depsFor(req.payload)
  const notes = await listNotes(deps, req.user.id, patientId)
  const erased = await isErased(deps, new ObjectId(patientId))
  return (
    <div className="patient-panel">
      <section className="note-section" aria-label="Visit notes">
        <h3>Visit notes</h3>
        {erased ? (
          notes.length === 0 && <p className="quiet">None.</p>
        ) : (
          <div className="actions">
            <WriteNote about={{ patient: patientId }} />
          </div>
        )}
        <ul className="note-list">
          {notes.map((note) => (
            <li key={note._id.toHexString()}>
              <span>
                <Link href={notePath(note._id.toHexString())} prefetch={false}>
                  {formatListDay(note.date)}
                </Link>{' '}
                <span className="quiet">{note.writtenBy}</span>
              </span>
              <p dir="auto">
                {isBlank(note)
                  ? 'Nothing written'
                  : [note.complaint, note.treatment].filter(Boolean).join(' · ') ||
                    note.text ||
                    note.advice ||
                    note.medicines ||
                    namePoints(note.points ?? [])}
              </p>
            </li>
          ))}
        </ul>
      </section>
      <PatientFiles patientId={patientId} req={req} />
    </div>
  )
}
