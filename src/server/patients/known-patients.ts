import { ObjectId } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import { emailField } from '@/domain/fields'
import { ageOn } from '@/domain/patients/age'
import { identityOf } from '@/domain/patients/identity'
import type { KnownPatient } from '@/domain/patients/known-patient'
import type { StoredPatient } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { toE164 } from '@/server/phone'
import { readAlert, readAlerts } from './read-alerts'

export async function toKnownPatients(
  deps: Deps,
  patients: StoredPatient[],
): Promise<KnownPatient[]> {
  if (patients.length === 0) return []
  const alertOf = await readAlerts(deps, patients)
  return patients.map((patient) => ({
    id: patient._id.toHexString(),
    number: patient.number,
    fullName: patient.fullName,
    phone: patient.phone,
    email: patient.email || null,
    alert: alertOf(patient),
    sex: patient.sex ?? null,
    age: ageOn(clinicClock(deps.now()).date, patient),
  }))
}

type Typed = Partial<Record<'patient' | 'fullName' | 'phone' | 'email', string>>

/** Whose a booking with these details would be, and the alert that it must acknowledge. */
export async function matchPatient(deps: Deps, { patient: id, fullName = '', ...typed }: Typed) {
  const person = { fullName, phone: toE164(typed.phone ?? '') ?? '' }
  const stored = await deps.db.patients.findOne(
    id ? { _id: new ObjectId(id) } : { identities: identityOf(person) },
  )
  const [patient] = await toKnownPatients(deps, stored ? [stored] : [])
  if (patient) return { patient, alert: patient.alert }
  const email = emailField.safeParse(typed.email).data
  return { patient: null, alert: await readAlert(deps, { _id: new ObjectId(), ...person, email }) }
}
