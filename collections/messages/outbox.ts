import type { CollectionConfig, EmailAdapter } from 'payload'
import * as z from 'zod/mini'
import { depsFor } from '@/server/deps'
import { queueMail } from '@/server/messages/queue-mail'
import { admins, readOnlyFor } from '@collections/access'
import { createdAtField, wordOptions } from '@collections/fields'
import { auditDeletion } from '@collections/staff/audit-hooks'
import { outboxEndpoints } from './message-endpoints'

export const outbox: CollectionConfig = {
  slug: 'outbox',
  labels: { singular: 'Mail', plural: 'Mail' },
  admin: {
    group: 'Records',
    useAsTitle: 'to',
    defaultColumns: ['to', 'kind', 'status', 'problem', 'createdAt'],
  },
  access: { ...readOnlyFor(admins), delete: admins },
  hooks: { afterDelete: [auditDeletion] },
  endpoints: outboxEndpoints,
  lockDocuments: false,
  fields: [
    { name: 'to', type: 'text', required: true, index: true },
    {
      name: 'channel',
      label: 'Sent by',
      type: 'select',
      index: true,
      options: [
        { value: 'whatsapp', label: 'WhatsApp' },
        { value: 'desk', label: 'The desk, by hand' },
      ],
      admin: { condition: ({ channel }) => !!channel, disableListColumn: true },
    },
    {
      name: 'kind',
      label: 'About',
      type: 'text',
      required: true,
      admin: {
        components: {
          Cell: '@/admin/cells#MailKindCell',
          Field: '@/admin/lists/record-fields#MailKindField',
        },
      },
    },
    {
      name: 'status',
      type: 'select',
      required: true,
      index: true,
      options: wordOptions(['waiting', 'sent', 'delivered', 'read', 'unconfirmed', 'failed']),
    },
    { name: 'problem', type: 'text' },
    {
      name: 'appointment',
      type: 'relationship',
      relationTo: 'appointments',
      maxDepth: 0,
      index: true,
    },
    // The other visits of a series, whose links it also holds.
    {
      name: 'alsoAbout',
      type: 'relationship',
      relationTo: 'appointments',
      hasMany: true,
      hidden: true,
    },
    {
      name: 'bill',
      type: 'relationship',
      relationTo: 'bills',
      maxDepth: 0,
      index: true,
      admin: { hidden: true, disableListColumn: true, disableListFilter: true },
    },
    { name: 'sendAt', label: 'Next try', type: 'date', index: true },
    createdAtField('Written'),
    // Whom it is for, so that a privacy request finds it.
    { name: 'fullName', type: 'text', hidden: true },
    { name: 'phone', type: 'text', hidden: true, index: true },
    { name: 'wamid', type: 'text', hidden: true, index: true },
    // It can hold a link that signs someone in, so not even staff read it.
    { name: 'mail', type: 'json', hidden: true },
  ],
}

const payloadMail = z.object({ to: z.string(), subject: z.string(), html: z.string() })

export const throughOutbox: EmailAdapter<void> = ({ payload }) => ({
  name: 'outbox',
  // The sender is chosen when the mail is sent.
  defaultFromAddress: '',
  defaultFromName: '',
  sendEmail(message) {
    const { to, ...content } = payloadMail.parse(message)
    return queueMail(depsFor(payload), undefined, to, { kind: 'from-payload', ...content })
  },
})
