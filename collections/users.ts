import type { CollectionConfig } from 'payload'
import { approvedStaff, nobody, selfOrSuperAdmins, superAdmins } from './access'
import { refuse } from './errors'
import { countSignIn, forgiveSignIn } from './sign-in-hooks'

export const users: CollectionConfig = {
  slug: 'users',
  labels: { singular: 'Staff member', plural: 'Staff' },
  admin: { group: 'Settings', useAsTitle: 'name', defaultColumns: ['name', 'email', 'role'] },
  auth: {
    // Payload's lock is by account, so a stranger could keep the owner out. Ours is by address too.
    maxLoginAttempts: 0,
    tokenExpiration: 12 * 60 * 60,
    cookies: { sameSite: 'Lax', secure: process.env.SITE_URL?.startsWith('https:') },
  },
  access: {
    admin: approvedStaff,
    read: selfOrSuperAdmins,
    update: selfOrSuperAdmins,
    create: superAdmins,
    delete: superAdmins,
    unlock: nobody,
  },
  endpoints: [
    {
      // Payload's own makes an admin of whoever calls it first. The first one comes from the settings.
      path: '/first-register',
      method: 'post',
      handler: () => {
        throw refuse(
          'FORBIDDEN',
          'The first account is created from ADMIN_EMAIL and ADMIN_PASSWORD.',
        )
      },
    },
  ],
  hooks: { beforeOperation: [countSignIn], afterLogin: [forgiveSignIn] },
  fields: [
    { name: 'name', type: 'text', required: true, defaultValue: 'Staff member' },
    {
      name: 'role',
      type: 'select',
      required: true,
      defaultValue: 'pending',
      access: { create: superAdmins, update: superAdmins },
      options: [
        { value: 'super-admin', label: 'Super admin: everything, staff included' },
        { value: 'admin', label: 'Admin: patients, posts and settings' },
        { value: 'writer', label: 'Writer: posts and pictures' },
        { value: 'pending', label: 'Pending: no access' },
      ],
    },
  ],
}
