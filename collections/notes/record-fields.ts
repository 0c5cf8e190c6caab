import { ObjectId } from 'mongodb'
import type { Field, PayloadRequest } from 'payload'
import { refusals } from '@/domain/refusals'
import { sessionOf } from '@/server/db/session-of'
import { depsFor } from '@/server/deps'
import { lockPatient } from '@/server/patients/link-patient'
import { nobody, serverSet } from '@collections/access'
import { showRefusal } from '@collections/errors'

/** A clinical record stays with its patient; only a merge moves it. */
export const patientField = (): Field => ({
  name: 'patient',
  type: 'relationship',
  relationTo: 'patients',
  required: true,
  index: true,
  maxDepth: 0,
  access: { update: nobody },
  admin: {
    allowCreate: false,
    allowEdit: false,
    components: { Cell: '@/admin/patients/alert-cells#PatientNameCell' },
    condition: (_data, _siblings, { operation }) => operation === 'create',
  },
})

export const recordDayField = (): Field => ({
  name: 'date',
  type: 'text',
  access: serverSet,
  typescriptSchema: [() => ({ type: 'string' })],
  admin: { condition: () => false, components: { Cell: '@/admin/cells#DayCell' } },
})

export const toObjectId = (id: unknown) =>
  typeof id === 'string' && ObjectId.isValid(id) ? new ObjectId(id) : null

/** Payload checks only an id's form. The lock keeps the patient from a merge or a deletion meanwhile. */
export async function requirePatient(req: PayloadRequest, id: unknown) {
  const [deps, session, _id] = [depsFor(req.payload), await sessionOf(req), toObjectId(id)]
  const patient = _id && (await deps.db.patients.findOne({ _id }, { session }))
  if (!_id || !patient) showRefusal(refusals.unknownPatient())
  if (patient.erasedAt) showRefusal(refusals.patientErased())
  await lockPatient(deps, session, _id)
  return _id
}
