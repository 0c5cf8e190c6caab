import type { CollectionConfig } from 'payload'
import { readOnlyFor, superAdmins } from '@collections/access'
import { createdAtField } from '@collections/fields'

export const auditLog: CollectionConfig = {
  slug: 'audit-log',
  labels: { singular: 'Audit entry', plural: 'Audit log' },
  admin: {
    group: 'Records',
    useAsTitle: 'action',
    defaultColumns: ['createdAt', 'by', 'staff', 'action', 'subject', 'detail', 'documentId'],
    listSearchableFields: ['documentId', 'action'],
  },
  access: readOnlyFor(superAdmins),
  lockDocuments: false,
  fields: [
    { name: 'by', type: 'select', required: true, options: ['staff', 'patient', 'system'] },
    { name: 'staff', type: 'relationship', relationTo: 'users' },
    { name: 'action', type: 'text', required: true },
    { name: 'subject', type: 'text', required: true },
    { name: 'documentId', type: 'text', index: true },
    { name: 'detail', type: 'text' },
    createdAtField('When'),
  ],
}
