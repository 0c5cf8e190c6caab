import { ObjectId, type ClientSession } from 'mongodb'
import { identityOf, looksLikeSameName } from '@/domain/patients/identity'
import { sameName } from '@/domain/patients/name'
import { refusals } from '@/domain/refusals'
import { cleanLine } from '@/domain/typed-text'
import type { StoredAppointment, StoredPatient } from '@/server/db/documents'
import { lockKey, patientKey } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { lookupFields } from './lookup-fields'
import { takePatientNumbers } from './patient-numbers'
import { hasOtherRecords } from './patient-references'
import { readAlert } from './read-alerts'

/** Forces a write conflict with a merge or a deletion of the patient. */
export const lockPatient = ({ db }: Deps, session: ClientSession, id: ObjectId) =>
  lockKey(db, session, patientKey(id))

async function createFrom(
  { db, now }: Deps,
  session: ClientSession,
  { fullName, phone, email }: StoredAppointment,
) {
  const named = { fullName, phone, number: await takePatientNumbers(db) }
  const patient: StoredPatient = {
    ...{ _id: new ObjectId(), ...named, email: email || null, ...lookupFields(named) },
    ...{ onlyFromBooking: true, createdAt: now(), updatedAt: now() },
  }
  await db.patients.insertOne(patient, { session })
  return patient
}

/** A record that only this booking made, and that holds nothing else, follows the booking's corrections. */
async function isOnlyThisBooking(
  deps: Deps,
  session: ClientSession,
  patient: StoredPatient,
  visit: StoredAppointment,
) {
  return (
    !!patient.onlyFromBooking && !(await hasOtherRecords(deps, session, patient._id, visit._id))
  )
}

/** Null if the visit needs a new record. */
async function findPatient(
  deps: Deps,
  session: ClientSession,
  earlier: StoredPatient | null,
  visit: StoredAppointment,
) {
  const { db, now } = deps
  const known = await db.patients.findOne({ identities: identityOf(visit) }, { session })
  if (known && !known._id.equals(earlier?._id)) return known
  if (!earlier) return null

  if (await isOnlyThisBooking(deps, session, earlier, visit)) {
    const named = { fullName: visit.fullName, phone: visit.phone, number: earlier.number }
    const corrected = {
      ...named,
      email: visit.email || null,
      ...lookupFields(named),
      updatedAt: now(),
    }
    await db.patients.updateOne({ _id: earlier._id }, { $set: corrected }, { session })
    return earlier
  }
  // A mended spelling or phone must not part a visit from its patient's alert.
  return known || looksLikeSameName(earlier.fullName, visit.fullName) ? earlier : null
}

/** Removes the record that a booking made, once that booking is deleted or is someone else's. */
export async function dropIfUnused(
  deps: Deps,
  session: ClientSession,
  visit: StoredAppointment | null,
) {
  const patient =
    visit?.patient && (await deps.db.patients.findOne({ _id: visit.patient }, { session }))
  if (!patient || !(await isOnlyThisBooking(deps, session, patient, visit))) return
  await lockPatient(deps, session, patient._id)
  await deps.db.patients.deleteOne({ _id: patient._id }, { session })
}

/**
 * Gives the appointment with its patient: the one whom staff chose, or the one of that phone and name.
 * With `alertSeen`, it is refused unless that is the patient's alert, with any likely double's.
 */
export async function linkPatient(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment | null,
  visit: StoredAppointment,
  alertSeen?: string | null,
): Promise<StoredAppointment> {
  // Anonymised.
  if (!visit.phone) {
    await dropIfUnused(deps, session, before)
    return { ...visit, patient: null }
  }
  const chosen = !!visit.patient && !visit.patient.equals(before?.patient)
  const retyped = (['fullName', 'phone', 'email'] as const).some(
    (name) => (visit[name] || '') !== (before?.[name] || ''),
  )
  if (visit.patient && !chosen && !retyped) return visit

  const linked = visit.patient
    ? await deps.db.patients.findOne({ _id: visit.patient }, { session })
    : null
  if (chosen && !linked) throw refusals.unknownPatient()
  if (linked?.erasedAt) throw refusals.patientErased()
  // Staff pointed it to a record of another name or phone, and a corrected contact must not undo that.
  const pointedByHand = !!before && !!linked && !linked.identities?.includes(identityOf(before))
  if (pointedByHand && !chosen && sameName(before.fullName, visit.fullName)) return visit
  const found = chosen && linked ? linked : await findPatient(deps, session, linked, visit)
  const patient = found ?? (await createFrom(deps, session, visit))
  if (patient._id.equals(before?.patient)) return { ...visit, patient: patient._id }

  if (typeof alertSeen === 'string') {
    const alert = await readAlert(deps, patient)
    if (alert && cleanLine(alertSeen) !== cleanLine(alert)) throw refusals.alertNotSeen(alert)
  }
  // No other transaction can see a new record yet.
  if (found) await lockPatient(deps, session, patient._id)
  await dropIfUnused(deps, session, before)
  return { ...visit, patient: patient._id }
}
