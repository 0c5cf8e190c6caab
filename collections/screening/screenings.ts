import { ObjectId } from 'mongodb'
import type { CollectionAfterReadHook, CollectionConfig } from 'payload'
import * as z from 'zod/mini'
import type { Screening } from '@/payload-types'
import { depsFor } from '@/server/deps'
import { createFormLink } from '@/server/screening/form-links'
import { logOpening, markSeen, openAnswers } from '@/server/screening/review-answers'
import { clinicians, deskStaff, readOnlyFor } from '@collections/access'
import { deskEndpoint, idField } from '@collections/desk-endpoints'
import { actorOf } from '@collections/staff/audit-hooks'

/** It reads the patient afresh, since the caller's `select` may have left that field out. */
const logRead: CollectionAfterReadHook<Screening> = async ({ doc, req }) => {
  if (!req.user) return
  const deps = depsFor(req.payload)
  const row = await deps.db.screenings.findOne({ _id: new ObjectId(doc.id) })
  if (row) await logOpening(deps, actorOf(req), row.patient.toHexString())
}

const appointment = idField('appointment')
const reference = { type: 'relationship', required: true, maxDepth: 0, index: true } as const

/** One row for each submission of a health form. Only the server writes one. */
export const screenings: CollectionConfig = {
  slug: 'screenings',
  labels: { singular: 'Health form', plural: 'Health forms' },
  // They are read on the visit and on the patient's page.
  admin: { hidden: true },
  access: readOnlyFor(clinicians),
  disableDuplicate: true,
  lockDocuments: false,
  indexes: [{ fields: ['worrying', 'seenAt'] }],
  hooks: { afterRead: [logRead] },
  endpoints: [
    deskEndpoint(
      'post',
      '/link',
      z.object({ appointment }),
      (deps, actor, input) => createFormLink(deps, actor, input.appointment),
      deskStaff,
    ),
    deskEndpoint(
      'post',
      '/open',
      z.object({ appointment, patient: z.optional(idField('patient')) }),
      openAnswers,
      clinicians,
    ),
    deskEndpoint(
      'post',
      '/seen',
      z.object({ ids: z.array(idField('health form')) }),
      (deps, actor, { ids }, { user }) => markSeen(deps, actor, user?.name ?? '', ids),
      clinicians,
    ),
  ],
  fields: [
    { name: 'patient', relationTo: 'patients', ...reference },
    { name: 'appointment', relationTo: 'appointments', ...reference },
    // The name, the service and the wording are copies of what the patient was shown.
    { name: 'patientName', type: 'text', required: true },
    { name: 'service', type: 'text', required: true },
    {
      name: 'answers',
      type: 'array',
      fields: [
        { name: 'question', type: 'text', required: true },
        { name: 'yes', type: 'checkbox' },
        { name: 'worrying', type: 'checkbox' },
      ],
    },
    { name: 'consent', type: 'textarea', required: true },
    // Empty where the patient agreed for themselves.
    { name: 'guardianName', type: 'text' },
    { name: 'guardianRelation', type: 'text' },
    // The record says that the patient is a child, and no guardian agreed.
    { name: 'lacksGuardian', type: 'checkbox' },
    { name: 'through', type: 'select', required: true, options: ['booking', 'desk'] },
    { name: 'worrying', type: 'checkbox' },
    // The only fields that are set later, and once.
    { name: 'seenAt', type: 'date' },
    { name: 'seenBy', type: 'text' },
    { name: 'requestId', type: 'text' },
  ],
}
