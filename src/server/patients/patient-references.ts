import type { ClientSession, ObjectId } from 'mongodb'
import type { Deps } from '@/server/deps'

/** Where a patient's id is stored. It comes from Payload's config, so a new collection is covered as it is added. */
export function patientReferences({ payload, db }: Deps) {
  return payload.config.collections
    .filter(({ flattenedFields }) =>
      flattenedFields.some(({ name, type }) => name === 'patient' && type === 'relationship'),
    )
    .flatMap(({ slug, versions }) => [
      { rows: db.mongo.collection(slug), path: 'patient' },
      ...(versions
        ? [{ rows: db.mongo.collection(`_${slug}_versions`), path: 'version.patient' }]
        : []),
    ])
}

/** Whether anything but this one appointment points to the patient. */
export async function hasOtherRecords(
  deps: Deps,
  session: ClientSession,
  patient: ObjectId,
  appointment?: ObjectId,
) {
  for (const { rows, path } of patientReferences(deps))
    if (
      await rows.findOne(
        { [path]: patient, _id: { $ne: appointment } },
        { session, projection: { _id: 1 } },
      )
    )
      return true
  return false
}
