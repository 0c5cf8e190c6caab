import { ObjectId } from 'mongodb'
import type { CollectionBeforeChangeHook, CollectionBeforeDeleteHook } from 'payload'
import { clinicClock } from '@/domain/clinic-time'
import { ageOn, birthYearFor } from '@/domain/patients/age'
import { identityOf } from '@/domain/patients/identity'
import { refusals } from '@/domain/refusals'
import type { Patient } from '@/payload-types'
import { sessionOf } from '@/server/db/session-of'
import { depsFor } from '@/server/deps'
import { lockPatient } from '@/server/patients/link-patient'
import { lookupFields } from '@/server/patients/lookup-fields'
import { takePatientNumbers } from '@/server/patients/patient-numbers'
import { hasOtherRecords } from '@/server/patients/patient-references'
import { showRefusal } from '@collections/errors'

/** People go on booking under the name that staff have corrected. A corrected phone was a stranger's. */
function aliasesAfter(
  before: Patient | undefined,
  { fullName = '', phone = '', aliases }: Partial<Patient>,
) {
  const renamed = before?.phone === phone && identityOf(before) !== identityOf({ fullName, phone })
  return [...(aliases ?? []), ...(renamed ? [{ fullName: before.fullName, phone }] : [])].filter(
    (alias) =>
      'number' in alias && alias.number
        ? true
        : identityOf(alias) !== identityOf({ fullName, phone }),
  )
}

/** A form sends every field back, so one that was left open would erase an alert added since. */
export const refuseIfStale: CollectionBeforeChangeHook<Patient> = ({ data, originalDoc }) => {
  const [seen, stored] = [data.updatedAt, originalDoc?.updatedAt]
  if (seen && stored && Date.parse(seen) !== Date.parse(stored))
    showRefusal(refusals.patientChangedMeanwhile())
  return data
}

export const keepLookups: CollectionBeforeChangeHook<Patient> = async ({
  data,
  originalDoc,
  operation,
  req,
}) => {
  const [{ db }, session] = [depsFor(req.payload), await sessionOf(req)]
  const before = operation === 'update' ? originalDoc : undefined
  const { fullName = '', phone = '' } = data
  const aliases = aliasesAfter(before, data)
  const number = before?.number ?? (await takePatientNumbers(db))
  const lookups = lookupFields({ fullName, phone, number, aliases })

  const other = await db.patients.findOne(
    { identities: { $in: lookups.identities }, _id: { $ne: new ObjectId(before?.id) } },
    { session },
  )
  if (other) showRefusal(refusals.patientExists(other.fullName, other.number))
  return { ...data, ...lookups, number, aliases, onlyFromBooking: false }
}

/** A stated age is kept as a year of birth, so that it goes up by itself. */
export const keepAge: CollectionBeforeChangeHook<Patient> = ({ data, originalDoc, req }) => {
  const today = clinicClock(depsFor(req.payload).now()).date
  const { age, birthDate } = data
  if (birthDate || age === undefined || age === ageOn(today, originalDoc ?? {})) return data
  return { ...data, birthYear: age === null ? null : birthYearFor(age, today) }
}

export const refuseIfSeen: CollectionBeforeDeleteHook = async ({ id, req }) => {
  if (!ObjectId.isValid(id)) return
  const [deps, session, patient] = [
    depsFor(req.payload),
    await sessionOf(req),
    new ObjectId(String(id)),
  ]
  await lockPatient(deps, session, patient)
  if (await hasOtherRecords(deps, session, patient)) showRefusal(refusals.patientHasRecords())
}
