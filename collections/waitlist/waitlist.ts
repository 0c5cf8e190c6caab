import type { CollectionConfig } from 'payload'
import { joinForm } from '@/domain/waitlist/join-form'
import { addToWaitlist } from '@/server/waitlist/join-waitlist'
import { deskStaff, readOnlyFor } from '@collections/access'
import { deskEndpoint } from '@collections/desk-endpoints'
import { auditDeletion } from '@collections/staff/audit-hooks'

// Takes the place of Payload's create, and answers as that does.
const addEndpoint = deskEndpoint(
  'post',
  '/',
  joinForm,
  async (deps, actor, form, req) => {
    const id = await addToWaitlist(deps, actor, form)
    const doc = await req.payload.findByID({ collection: 'waitlist', id, req })
    return Response.json({ doc, message: 'Added to the wait-list' }, { status: 201 })
  },
  deskStaff,
)

/** The desk has a screen for it, so it has no place in the menu. */
export const waitlist: CollectionConfig = {
  slug: 'waitlist',
  labels: { singular: 'Wait-list entry', plural: 'Wait-list entries' },
  typescript: { interface: 'WaitlistEntry' },
  admin: { hidden: true, useAsTitle: 'fullName' },
  defaultSort: 'createdAt',
  access: { ...readOnlyFor(deskStaff), delete: deskStaff },
  disableDuplicate: true,
  lockDocuments: false,
  hooks: { afterDelete: [auditDeletion] },
  endpoints: [addEndpoint],
  fields: [
    { name: 'fullName', type: 'text', required: true },
    { name: 'phone', type: 'text', required: true, index: true },
    { name: 'email', type: 'text' },
    // By label, as on an appointment.
    { name: 'service', type: 'text', required: true },
    { name: 'askedFor', type: 'text' },
    { name: 'dates', type: 'text', hasMany: true, required: true, index: true },
    { name: 'source', type: 'select', options: ['online', 'desk'], required: true },
    { name: 'offers', type: 'json' },
    // When the sweep saw that the person had booked.
    { name: 'endedAt', type: 'date' },
    { name: 'token', type: 'text', unique: true, hidden: true },
  ],
}
