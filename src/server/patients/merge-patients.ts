import { ObjectId } from 'mongodb'
import { identityOf } from '@/domain/patients/identity'
import { refusals } from '@/domain/refusals'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { StoredPatient } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import { recordChange } from '@/server/db/report-changes'
import type { Deps } from '@/server/deps'
import { copyConsentToVisits, hasWithdrawn, WITHDREW_CONSENT } from '@/server/messages/consent'
import { lockPatient } from './link-patient'
import { lookupFields } from './lookup-fields'
import { patientReferences } from './patient-references'

/** The kept record's facts win, and the double fills its gaps. Both alerts stay. */
function combine(kept: StoredPatient, double: StoredPatient): StoredPatient {
  const { fullName, phone, number, email } = double
  const former = { id: new ObjectId().toHexString(), fullName, phone, number, email }
  const born = kept.birthDate || !double.birthDate ? kept : double
  const merged = {
    ...kept,
    email: kept.email || email,
    sex: kept.sex ?? double.sex,
    heardFrom: kept.heardFrom ?? double.heardFrom,
    birthDate: born.birthDate,
    birthYear: kept.birthYear ?? double.birthYear,
    alert: [...new Set([kept.alert, double.alert].filter(Boolean))].join('\n') || null,
    otherDetails: [kept.otherDetails, double.otherDetails].filter(Boolean).join('\n') || null,
    importedFacts: [...new Set([kept, double].flatMap(({ importedFacts }) => importedFacts ?? []))],
    aliases: [
      ...(kept.aliases ?? []).filter((each) => identityOf(each) !== identityOf(former)),
      former,
      ...(double.aliases ?? []),
    ],
    distinctFrom: [...(kept.distinctFrom ?? []), ...(double.distinctFrom ?? [])],
    onlyFromBooking: false,
    createdAt: kept.createdAt < double.createdAt ? kept.createdAt : double.createdAt,
  }
  return { ...merged, ...lookupFields(merged) }
}

/** Moves all that is the double's to the kept record, which then also answers to the double's name and number. */
export async function mergePatients(
  deps: Deps,
  actor: Actor,
  ids: { keep: string; double: string },
) {
  const { db, now } = deps
  const [keep, drop] = [new ObjectId(ids.keep), new ObjectId(ids.double)]
  if (keep.equals(drop)) throw refusals.mergeWithSelf()
  return inTransaction(db, async (session) => {
    for (const id of [keep, drop]) await lockPatient(deps, session, id)
    const kept = await db.patients.findOne({ _id: keep }, { session })
    const double = await db.patients.findOneAndDelete({ _id: drop }, { session })
    if (!kept || !double) throw refusals.unknownPatient()
    if (kept.erasedAt || double.erasedAt) throw refusals.patientErased()

    await db.patients.replaceOne(
      { _id: keep },
      { ...combine(kept, double), updatedAt: now() },
      { session },
    )
    // A form that is open on one of these visits would otherwise save the old id back.
    await db.appointments.updateMany({ patient: drop }, { $inc: { revision: 1 } }, { session })
    for (const { rows, path } of patientReferences(deps))
      await rows.updateMany({ [path]: drop }, { $set: { [path]: keep } }, { session })
    await db.importMarks.updateMany({ record: drop }, { $set: { record: keep } }, { session })
    for (const phone of new Set([kept.phone, double.phone]))
      await copyConsentToVisits(deps, session, phone)
    // A withdrawal is known only from the audit log, under the record's id.
    if (await hasWithdrawn(deps, session, drop, double))
      await recordAudit(deps, session, {
        ...{ actor: 'system', action: WITHDREW_CONSENT, subject: 'patients', documentId: ids.keep },
        detail: `Carried over from number ${double.number}`,
      })
    await recordChange(deps, session, { patients: [keep] })
    await recordAudit(deps, session, {
      ...{ actor, action: 'merged', subject: 'patients', documentId: ids.keep },
      detail: `Took in number ${double.number}`,
    })
    return { id: ids.keep }
  })
}
