import type { Access, PayloadRequest } from 'payload'
import type { User } from '@/payload-types'

type Rule = (args: { req: PayloadRequest }) => boolean

const hasRole =
  (...roles: User['role'][]): Rule =>
  ({ req: { user } }) =>
    !!user && roles.includes(user.role)

export const anyone: Rule = () => true
export const nobody: Rule = () => false
export const superAdmins = hasRole('super-admin')
/** The roles that may see patients. */
export const frontDesk = hasRole('super-admin', 'admin')
export const approvedStaff = hasRole('super-admin', 'admin', 'writer')

export const selfOrSuperAdmins: Access = ({ req }) =>
  superAdmins({ req }) || (!!req.user && { id: { equals: req.user.id } })

export const editableBy = (rule: Rule) => ({ read: rule, create: rule, update: rule, delete: rule })

/** For what only the server writes. */
export const readOnlyFor = (rule: Rule) => ({ ...editableBy(nobody), read: rule })

/** Field access for a value that only the server sets. */
export const serverSet = { create: nobody, update: nobody }
