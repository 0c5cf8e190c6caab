import type { CollectionConfig } from 'payload'
import { deskStaff, readOnlyFor } from '@collections/access'
import { courseEndpoints } from './course-endpoints'

/** Sold and run from the patient's page, so it has no place in the menu. Its price is on its bill. */
export const courses: CollectionConfig = {
  slug: 'courses',
  admin: { hidden: true, useAsTitle: 'label' },
  // Payload writes no course. `POST /api/courses` is one of the endpoints.
  access: readOnlyFor(deskStaff),
  disableDuplicate: true,
  lockDocuments: false,
  endpoints: courseEndpoints,
  fields: [
    {
      name: 'patient',
      type: 'relationship',
      relationTo: 'patients',
      maxDepth: 0,
      required: true,
      index: true,
    },
    // Its service, by label as on an appointment.
    { name: 'label', type: 'text', required: true },
    { name: 'visits', type: 'number', required: true },
    { name: 'soldOn', type: 'text', required: true },
    { name: 'ended', type: 'checkbox' },
    { name: 'calledOn', type: 'text' },
    // A copy of `callDayOf`, which `recount` renews in the transaction of each change.
    { name: 'callOn', type: 'text', index: true },
    // The callers' own keys, so that a repeat after a lost reply sells or books nothing more.
    { name: 'requestId', type: 'text', unique: true },
    { name: 'seriesBooked', type: 'text', hasMany: true },
  ],
}
