import type { CollectionConfig } from 'payload'
import * as z from 'zod/mini'
import { dateField, timeField } from '@/domain/booking/booking-form'
import { releaseHolds } from '@/server/desk/diary/release-holds'
import { deskStaff, readOnlyFor } from '@collections/access'
import { deskEndpoint, idField } from '@collections/desk-endpoints'

/** A seat is held by a checkout until `expiresAt`, or owned by an appointment. */
export const seats: CollectionConfig = {
  slug: 'seats',
  admin: { hidden: true },
  access: readOnlyFor(deskStaff),
  lockDocuments: false,
  indexes: [{ fields: ['date', 'time', 'number'], unique: true }],
  endpoints: [
    deskEndpoint(
      'post',
      '/release',
      z.object({ date: dateField, time: z.optional(timeField), seat: z.optional(idField('seat')) }),
      releaseHolds,
      deskStaff,
    ),
  ],
  fields: [
    { name: 'date', type: 'text', required: true },
    { name: 'time', type: 'text', required: true },
    { name: 'number', type: 'number', required: true },
    // A seat from release 0.1.0 has none of these four, and lasts an hour.
    { name: 'minutes', type: 'number' },
    { name: 'cleaningMinutes', type: 'number' },
    { name: 'practitioner', type: 'relationship', relationTo: 'practitioners', maxDepth: 0 },
    // Of a hold only.
    { name: 'service', type: 'text' },
    {
      name: 'appointment',
      type: 'relationship',
      relationTo: 'appointments',
      maxDepth: 0,
      index: true,
    },
    { name: 'checkout', type: 'relationship', relationTo: 'checkouts', maxDepth: 0, index: true },
    { name: 'expiresAt', type: 'date' },
    { name: 'visitorKey', type: 'text', index: true },
  ],
}
