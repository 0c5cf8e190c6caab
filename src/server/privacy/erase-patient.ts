import type { ClientSession } from 'mongodb'
import { searchKeysOf } from '@/domain/appointments/search-keys'
import { addMonths, clinicClock } from '@/domain/clinic-time'
import { recordAudit } from '@/server/audit/record-audit'
import type { StoredPatient } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { logFailure } from '@/server/logging'
import { openPrivateStore } from '@/server/notes/private-files'
import { lockPatient } from '@/server/patients/link-patient'
import { byId } from './patient-records'
import { planPatient, readClinicalMonths, type PatientPlan } from './plan-erasure'

export const REMOVED = 'Removed on request'

/** What kept records still point to. With no phone and no identity, no booking can come to it. */
function remainderOf({ patient, clinical }: PatientPlan, now: Date): StoredPatient {
  const { _id, number, createdAt, fullName, sex, birthDate, birthYear, alert } = patient
  const left = {
    ...{ _id, number, createdAt, updatedAt: now, erasedAt: patient.erasedAt ?? now },
    ...{ fullName: REMOVED, phone: '' },
    ...(clinical && {
      fullName,
      sex,
      birthDate,
      birthYear,
      alert,
      lastClinicalOn: clinical.lastClinicalOn,
    }),
  }
  return {
    ...left,
    identities: [`erased ${_id.toHexString()}`],
    searchKeys: searchKeysOf({ fullName: left.fullName, reference: String(number) }),
  }
}

/** Carries out a plan in the database. Gives the names of the files to remove once it has committed. */
export async function erasePatient({ db, now }: Deps, session: ClientSession, plan: PatientPlan) {
  const { _id } = plan.patient
  const files = plan.clinical
    ? []
    : await db.patientFiles.find({ patient: _id }, { session }).toArray()
  for (const { collection, rows } of plan.deleted)
    await db.mongo.collection(collection).deleteMany(byId(rows), { session })
  for (const kind of plan.kept)
    if (kind.erasure === 'keep' && kind.clear)
      await db.mongo
        .collection(kind.collection)
        .updateMany(byId(kind.rows), { $set: kind.clear }, { session })

  if (plan.kept.length > 0)
    await db.patients.replaceOne({ _id }, remainderOf(plan, now()), { session })
  else await db.patients.deleteOne({ _id }, { session })
  return files.map(({ filename }) => filename)
}

/** Gives the number that could not be removed. Their keys went with their records, so nobody can read them. */
export async function removeFiles(deps: Deps, names: string[]) {
  let left = 0
  for (const name of names) {
    try {
      await (await openPrivateStore(process.env)).remove(name)
    } catch (error) {
      logFailure(deps, `The private file ${name} was not removed`, error)
      left++
    }
  }
  return left
}

/** Finishes each erasure whose clinical records have been kept for the owner's period. */
export async function finishErasures(deps: Deps) {
  const { db, now } = deps
  const months = await readClinicalMonths(deps)
  // A month wider than needed, since months differ in length.
  const nearlyDue = { lastClinicalOn: { $lte: addMonths(clinicClock(now()).date, 1 - months) } }
  for (const { _id, lastClinicalOn } of await db.patients.find(nearlyDue).toArray()) {
    if (addMonths(lastClinicalOn ?? '', months) >= clinicClock(now()).date) continue
    const files = await inTransaction(db, async (session) => {
      await lockPatient(deps, session, _id)
      const patient = await db.patients.findOne({ _id, lastClinicalOn }, { session })
      if (!patient) return []
      await recordAudit(deps, session, {
        ...{ actor: 'system', action: 'deleted the clinical records' },
        ...{ subject: 'patients', documentId: _id.toHexString() },
      })
      return erasePatient(deps, session, await planPatient(deps, patient, months, session))
    })
    await removeFiles(deps, files)
  }
}
