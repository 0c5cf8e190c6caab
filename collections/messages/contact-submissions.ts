import type { CollectionConfig } from 'payload'
import { admins, editableBy, nobody, serverSet } from '@collections/access'
import { auditDeletion } from '@collections/staff/audit-hooks'
import { exportEndpoint } from '@collections/desk-endpoints'
import {
  actionsColumn,
  createdAtField,
  listTools,
  panel,
  searchKeysField,
} from '@collections/fields'

const written = { required: true, access: serverSet }

export const contactSubmissions: CollectionConfig = {
  slug: 'contact-submissions',
  labels: { singular: 'Contact Message', plural: 'Contact Messages' },
  defaultSort: '-createdAt',
  admin: {
    group: 'Front desk',
    useAsTitle: 'subject',
    defaultColumns: ['subject', 'read', 'name', 'email', 'createdAt', 'actions'],
    listSearchableFields: ['subject', 'searchKeys', 'email'],
    components: listTools('No contact form submissions yet.'),
    hideAPIURL: true,
  },
  access: { ...editableBy(admins), create: nobody },
  disableBulkEdit: true,
  disableBulkDelete: true,
  lockDocuments: false,
  endpoints: [exportEndpoint('contact-submissions')],
  hooks: { afterDelete: [auditDeletion] },
  fields: [
    panel('opened', '@/admin/messages/contact-message#OpenedMessage'),
    {
      type: 'row',
      fields: [
        { name: 'name', type: 'text', ...written },
        { name: 'email', type: 'text', index: true, ...written },
      ],
    },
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
