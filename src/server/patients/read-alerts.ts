import { ObjectId } from 'mongodb'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readRelated, type Candidate } from './find-patients'

/**
 * Gives a function from any of these patients to the warning that staff see. It includes a likely
 * double's alert, or a name spelt another way would hide it.
 */
export async function readAlerts(deps: Deps, patients: Candidate[]) {
  const relatedTo = await readRelated(deps, patients, { alert: { $gt: '' } })
  return (patient: Candidate) =>
    [
      patient.alert,
      ...relatedTo(patient).doubles.map(
        ({ alert, fullName, number }) =>
          `${alert ?? ''} (on the record of ${fullName}, No. ${number}, who may be the same person)`,
      ),
    ]
      .filter(Boolean)
      .join('\n') || null
}

export const readAlert = async (deps: Deps, patient: Candidate) =>
  (await readAlerts(deps, [patient]))(patient)

/** Two queries, however many visits: their patients, and the doubles of those. */
export async function withAlerts<Visit extends { patient: string | null }>(
  deps: Deps,
  visits: Visit[],
): Promise<(Visit & { alert: string | null })[]> {
  if (visits.length === 0) return []
  const ids = visits.flatMap(({ patient }) => (patient ? new ObjectId(patient) : []))
  const patients = await deps.db.patients
    .find({ _id: { $in: ids } }, { projection: { searchKeys: 0, identities: 0 } })
    .toArray()
  const alertOf = await readAlerts(deps, patients)
  const alerts = new Map(patients.map((each) => [each._id.toHexString(), alertOf(each)]))
  return visits.map((visit) => ({ ...visit, alert: alerts.get(visit.patient ?? '') ?? null }))
}

/** For rows that are about an appointment without being one, such as its payment or its mail. */
export async function readVisitAlerts(deps: Deps, visits: StoredAppointment[]) {
  const found = await withAlerts(
    deps,
    visits.map(({ _id, patient }) => ({ _id, patient: patient?.toHexString() ?? null })),
  )
  return (visit: ObjectId | null | undefined) =>
    found.find(({ _id }) => _id.equals(visit))?.alert ?? null
}
