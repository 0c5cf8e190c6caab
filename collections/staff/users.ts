import type { CollectionConfig } from 'payload'
import { writesPosts } from '@/domain/staff/roles'
import { renderLetter } from '@/emails/letter'
import { passwordResetLetter } from '@/emails/staff-letters'
import { readClinic } from '@/server/clinic/read-clinic'
import { depsFor } from '@/server/deps'
import {
  deskStaff,
  hiddenUnless,
  nobody,
  selfOrSuperAdmins,
  superAdmins,
  writers,
} from '@collections/access'
import {
  announceApproval,
  announceRegistration,
  guardRemoval,
  guardRoleChange,
  registerEndpoint,
  requireLongPassword,
} from './account-hooks'
import { auditChange, auditDeletion } from './audit-hooks'
import { refuse } from '@collections/errors'
import { searchKeysField } from '@collections/fields'
import { countPasswordReset, countSignIn, forgiveSignIn, refusePending } from './sign-in-hooks'

export const users: CollectionConfig = {
  slug: 'users',
  labels: { singular: 'Staff member', plural: 'Staff' },
  admin: {
    group: 'Settings',
    // The desk's roles have no settings, and reach their own account from its icon.
    hidden: hiddenUnless(writesPosts),
    useAsTitle: 'name',
    defaultColumns: ['name', 'email', 'role'],
    listSearchableFields: ['searchKeys', 'email'],
  },
  auth: {
    // Payload's lock is by account, so a stranger could keep the owner out. Ours are in sign-in-hooks.
    maxLoginAttempts: 0,
    forgotPassword: {
      generateEmailSubject: () => 'Reset your password',
      async generateEmailHTML({ req, token = '' } = {}) {
        if (!req) throw new Error('A reset needs its request')
        const clinic = await readClinic(depsFor(req.payload))
        return renderLetter(passwordResetLetter(clinic.siteUrl, token), clinic).html
      },
    },
    tokenExpiration: 12 * 60 * 60,
    cookies: { sameSite: 'Lax', secure: process.env.SITE_URL?.startsWith('https:') },
  },
  access: {
    admin: ({ req }) => writers({ req }) || deskStaff({ req }),
    read: selfOrSuperAdmins,
    update: selfOrSuperAdmins,
    create: superAdmins,
    delete: superAdmins,
    unlock: nobody,
  },
  disableBulkEdit: true,
  disableBulkDelete: true,
  endpoints: [
    registerEndpoint,
    {
      // Payload's endpoint makes its first caller an admin. Our first account comes from the settings.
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
  hooks: {
    beforeOperation: [countSignIn, countPasswordReset, requireLongPassword],
    beforeLogin: [refusePending],
    afterLogin: [forgiveSignIn],
    beforeChange: [guardRoleChange],
    afterChange: [announceRegistration, announceApproval, auditChange],
    beforeDelete: [guardRemoval],
    afterDelete: [auditDeletion],
  },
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
        { value: 'practitioner', label: 'Practitioner: the diary, patients and visit notes' },
        { value: 'reception', label: 'Reception: the diary, patients and payments' },
        { value: 'writer', label: 'Writer: posts and pictures' },
        { value: 'pending', label: 'Pending: no access' },
      ],
    },
    searchKeysField('name', 'name'),
  ],
}
