import type { CollectionConfig } from 'payload'
import { approvedStaff, selfOrSuperAdmins, superAdmins } from './access'

export const users: CollectionConfig = {
  slug: 'users',
  auth: true,
  access: { admin: approvedStaff, read: selfOrSuperAdmins, create: superAdmins },
  fields: [
    {
      name: 'role',
      type: 'select',
      required: true,
      options: ['super-admin', 'admin', 'writer', 'pending'],
    },
  ],
}
