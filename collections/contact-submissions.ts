import type { CollectionConfig } from 'payload'
import { frontDesk, readOnlyFor } from './access'

export const contactSubmissions: CollectionConfig = {
  slug: 'contact-submissions',
  labels: { singular: 'Contact Message', plural: 'Contact Messages' },
  defaultSort: '-createdAt',
  admin: {
    group: 'Front desk',
    useAsTitle: 'subject',
    defaultColumns: ['subject', 'name', 'email', 'createdAt'],
    listSearchableFields: ['subject', 'name', 'email'],
  },
  access: { ...readOnlyFor(frontDesk), delete: frontDesk },
  lockDocuments: false,
  fields: [
    {
      type: 'row',
      fields: [
        { name: 'name', type: 'text', required: true },
        { name: 'email', type: 'text', required: true },
      ],
    },
    { name: 'read', type: 'checkbox' },
    { name: 'subject', type: 'text', required: true },
    { name: 'message', type: 'textarea', required: true },
  ],
}
