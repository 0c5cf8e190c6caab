import type { CollectionConfig } from 'payload'
import { readOnlyFor, superAdmins } from '@collections/access'
import { createdAtField, wordOptions } from '@collections/fields'

const cell = (name: string) => ({ components: { Cell: `@/admin/lists/audit-cells#${name}` } })
const cellAndField = (name: string) => ({
  components: {
    ...cell(`${name}Cell`).components,
    Field: `@/admin/lists/record-fields#${name}Field`,
  },
})

export const auditLog: CollectionConfig = {
  slug: 'audit-log',
  labels: { singular: 'Audit entry', plural: 'Audit log' },
  admin: {
    group: 'Records',
    useAsTitle: 'action',
    defaultColumns: ['createdAt', 'by', 'action', 'subject', 'documentId', 'detail'],
    listSearchableFields: ['documentId', 'action'],
  },
  access: readOnlyFor(superAdmins),
  lockDocuments: false,
  fields: [
    {
      name: 'by',
      type: 'select',
      required: true,
      options: wordOptions(['staff', 'patient', 'system']),
      admin: cell('ActorCell'),
    },
    { name: 'staff', type: 'relationship', relationTo: 'users' },
    { name: 'action', type: 'text', required: true, admin: cell('ActionCell') },
    { name: 'subject', label: 'In', type: 'text', required: true, admin: cellAndField('Subject') },
    {
      name: 'documentId',
      label: 'Record',
      type: 'text',
      index: true,
      admin: cellAndField('AuditedRecord'),
    },
    { name: 'detail', label: 'Detail', type: 'text', admin: cellAndField('Detail') },
    createdAtField('When'),
  ],
}
