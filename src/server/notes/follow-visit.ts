import type { ClientSession } from 'mongodb'
import { refusals } from '@/domain/refusals'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { lockPatient } from '@/server/patients/link-patient'

/** Keeps a note with its visit: it takes the visit's new day, and stops a deletion (`after` is null) or a change of patient. */
export async function keepNoteWithVisit(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment | null,
  after: StoredAppointment | null,
) {
  if (!before?.patient) return
  // An anonymised visit has no patient, and the privacy request answers for its note.
  const parted = !after || (!!after.patient && !after.patient.equals(before.patient))
  if (!parted && after.date === before.date) return

  const [{ visitNotes }, ofVisit] = [deps.db, { appointment: before._id }]
  if (!parted) {
    await visitNotes.updateOne(ofVisit, { $set: { date: after.date } }, { session })
    return
  }
  // Forces a write conflict with a note that is being started.
  await lockPatient(deps, session, before.patient)
  if (await visitNotes.findOne(ofVisit, { session }))
    throw after ? refusals.noteKeepsPatient() : refusals.noteKeepsVisit()
}
