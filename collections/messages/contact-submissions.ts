import type { CollectionConfig } from 'payload'
import { admins, editableBy, nobody, serverSet } from '@collections/access'
import { auditDeletion } from '@collections/staff/audit-hooks'
import { exportEndpoint } from '@collections/desk-endpoints'
import {
  actionsColumn,
  createdAtField,
  internal,
  listTools,
  panel,
  searchKeysField,
} from '@collections/fields'
import { repliesReadEndpoint } from './message-endpoints'

const written = { required: true, access: serverSet }
const shownIf = (name: string) => ({
  condition: (message: Record<string, unknown>) => !!message[name],
})

export const contactSubmissions: CollectionConfig = {
  slug: 'contact-submissions',
  labels: { singular: 'Contact Message', plural: 'Contact Messages' },
  defaultSort: '-createdAt',
  admin: {
    group: 'Front desk',
    useAsTitle: 'subject',
    defaultColumns: ['subject', 'read', 'name', 'email', 'createdAt', 'actions'],
    listSearchableFields: ['subject', 'searchKeys', 'email', 'phone'],
    components: listTools('No contact form submissions yet.'),
    hideAPIURL: true,
  },
  access: { ...editableBy(admins), create: nobody },
  disableBulkEdit: true,
  disableBulkDelete: true,
  lockDocuments: false,
  endpoints: [exportEndpoint('contact-submissions'), repliesReadEndpoint],
  hooks: { afterDelete: [auditDeletion] },
  fields: [
    panel('opened', '@/admin/messages/contact-message#OpenedMessage'),
    {
      type: 'row',
      fields: [
        { name: 'name', type: 'text', ...written },
        { name: 'email', type: 'text', index: true, access: serverSet, admin: shownIf('email') },
        // Only a WhatsApp reply has one, and it has no address.
        { name: 'phone', type: 'text', index: true, access: serverSet, admin: shownIf('phone') },
      ],
    },
    { name: 'onWhatsApp', type: 'checkbox', index: true, ...internal },
    { name: 'subject', type: 'text', ...written },
    { name: 'message', type: 'textarea', ...written },
    {
      name: 'read',
      type: 'checkbox',
      index: true,
      admin: {
        condition: () => false,
        components: { Cell: '@/admin/messages/contact-message#UnreadCell' },
      },
    },
    searchKeysField('name', 'name'),
    createdAtField('Received'),
    actionsColumn('@/admin/messages/contact-message#MessageActionsCell'),
  ],
}
