import { ObjectId } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import { changedParts, isBlank } from '@/domain/notes/visit-note'
import { ageOn } from '@/domain/patients/age'
import type { StoredVisitNote } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readAlert } from '@/server/patients/read-alerts'
import { logOpening } from './log-opening'

// Each reader takes the id of a clinician, whose role the caller has checked, and logs the reading.

const NEWEST_FIRST = { date: -1, _id: -1 } as const

const logNote = (deps: Deps, staffId: string, { _id }: StoredVisitNote) =>
  logOpening(deps, staffId, {
    action: 'opened',
    subject: 'visit-notes',
    documentId: _id.toHexString(),
  })

export async function readNote(deps: Deps, staffId: string, id: string) {
  const { db, now } = deps
  const note = ObjectId.isValid(id) && (await db.visitNotes.findOne({ _id: new ObjectId(id) }))
  const patient = note && (await db.patients.findOne({ _id: note.patient }))
  if (!note || !patient) return null
  await logNote(deps, staffId, note)
  const visit = note.appointment && (await db.appointments.findOne({ _id: note.appointment }))
  const [age, alert] = [ageOn(clinicClock(now()).date, patient), await readAlert(deps, patient)]
  return { note, visit, patient: { ...patient, age, alert } }
}

/** The patient's latest note before this one that says anything. */
export async function readLastNote(deps: Deps, staffId: string, note: StoredVisitNote) {
  const { patient, date, _id } = note
  const earlier = deps.db.visitNotes
    .find({ patient, $or: [{ date: { $lt: date } }, { date, _id: { $lt: _id } }] })
    .sort(NEWEST_FIRST)
  for await (const last of earlier) {
    if (isBlank(last)) continue
    await logNote(deps, staffId, last)
    return last
  }
  return null
}

/** Who changed which parts, the newest first. It gives none of the words, so it is not logged. */
export async function listVersions({ db }: Deps, id: string) {
  const rows = await db.noteVersions
    .find({ parent: new ObjectId(id) })
    .sort({ updatedAt: -1, _id: -1 })
    .toArray()
  return rows.map(({ _id, updatedAt, version }, index) => ({
    id: _id.toHexString(),
    savedAt: updatedAt,
    changedBy: version.changedBy,
    changed: changedParts(rows[index + 1]?.version ?? {}, version),
  }))
}

export async function listNotes(deps: Deps, staffId: string, patientId: string) {
  const notes = await deps.db.visitNotes
    .find({ patient: new ObjectId(patientId) })
    .sort(NEWEST_FIRST)
    .toArray()
  if (notes.length > 0)
    await logOpening(deps, staffId, {
      action: 'listed the notes',
      subject: 'patients',
      documentId: patientId,
    })
  return notes
}
