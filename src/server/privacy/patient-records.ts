import type { ClientSession, Document, ObjectId, WithId } from 'mongodb'
import type { Deps } from '@/server/deps'

type Erasure =
  | { erasure: 'delete' }
  /** Only clinicians export it. It is deleted when the owner's period ends. */
  | { erasure: 'clinical' }
  /** `clear` is set on each row. */
  | { erasure: 'keep'; why: string; clear?: Document }

type RecordKind = Erasure & {
  /** Its key in an export. */
  name: string
  collection: string
  /** Where the patient's id is, if not in `patient`. */
  path?: string
  /** What staff call one. Without it the rows go with another kind, and are not counted. */
  noun?: string
}

/**
 * Every kind of record that points to a patient, but for appointments, which change through
 * `applyChange`. A line here puts a collection into the preview, the export, erasure and the sweep.
 */
export const PATIENT_RECORDS: RecordKind[] = [
  { name: 'screenings', collection: 'screenings', noun: 'health form', erasure: 'clinical' },
  { name: 'formLinks', collection: 'form-links', noun: 'health form link', erasure: 'delete' },
  { name: 'visitNotes', collection: 'visit-notes', noun: 'visit note', erasure: 'clinical' },
  {
    name: 'visitNoteVersions',
    collection: '_visit-notes_versions',
    path: 'version.patient',
    erasure: 'clinical',
  },
  { name: 'files', collection: 'patient-files', noun: 'private file', erasure: 'clinical' },
  {
    name: 'bills',
    collection: 'bills',
    noun: 'bill',
    erasure: 'keep',
    why: 'The accounts need each bill as it was issued, with the name on it.',
    clear: { token: null },
  },
  {
    name: 'courses',
    collection: 'courses',
    noun: 'course',
    erasure: 'keep',
    why: 'Its bill is for it. It holds no name, and is ended.',
    clear: { ended: true, callOn: null },
  },
]

export type PatientRows = RecordKind & { rows: WithId<Document>[] }

export async function readPatientRecords(
  { db }: Deps,
  patients: ObjectId[],
  session?: ClientSession,
) {
  const found: PatientRows[] = []
  for (const kind of PATIENT_RECORDS) {
    const theirs = { [kind.path ?? 'patient']: { $in: patients } }
    found.push({
      ...kind,
      rows: await db.mongo.collection(kind.collection).find(theirs, { session }).toArray(),
    })
  }
  return found
}

export const idsOf = (records: { _id: ObjectId }[]) => records.map(({ _id }) => _id)
export const byId = (records: { _id: ObjectId }[]) => ({ _id: { $in: idsOf(records) } })
