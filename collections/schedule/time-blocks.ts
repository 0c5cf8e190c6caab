import { ValidationError, type CollectionBeforeChangeHook, type CollectionConfig } from 'payload'
import { ObjectId } from 'mongodb'
import { UNKNOWN_PRACTITIONER } from '@/domain/schedule/preference'
import type { TimeBlock } from '@/payload-types'
import { depsFor } from '@/server/deps'
import { deskStaff, editableBy } from '@collections/access'
import { dayField, timeOfDayField } from '@collections/fields'
import { audited } from '@collections/staff/audit-hooks'

const refuseEmptyBlock: CollectionBeforeChangeHook<TimeBlock> = async ({ data, req }) => {
  const invalid = (path: string, message: string) =>
    new ValidationError({ errors: [{ path, message }] })
  const { from, until, practitioner } = data
  if (from && until && until <= from) throw invalid('until', 'Choose an end after the start')
  if (typeof practitioner !== 'string' || !ObjectId.isValid(practitioner)) return
  if (!(await depsFor(req.payload).db.practitioners.findOne({ _id: new ObjectId(practitioner) })))
    throw invalid('practitioner', UNKNOWN_PRACTITIONER)
}

/** Made and removed in the diary, so it has no place in the menu. */
export const timeBlocks: CollectionConfig = {
  slug: 'time-blocks',
  labels: { singular: 'Blocked time', plural: 'Blocked times' },
  admin: { hidden: true, useAsTitle: 'date' },
  access: editableBy(deskStaff),
  lockDocuments: false,
  hooks: { ...audited, beforeChange: [refuseEmptyBlock] },
  fields: [
    dayField({ name: 'date', required: true, index: true }),
    timeOfDayField({ name: 'from', required: true }),
    timeOfDayField({ name: 'until', required: true }),
    // Empty blocks the whole clinic.
    { name: 'practitioner', type: 'relationship', relationTo: 'practitioners', maxDepth: 0 },
    { name: 'reason', type: 'text', maxLength: 100 },
  ],
}
