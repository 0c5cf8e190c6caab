import type { Access, PayloadRequest } from 'payload'
import {
  isApproved,
  isClinician,
  isSuperAdmin,
  seesPatients,
  worksAtDesk,
} from '@/domain/staff/roles'

type Rule = (args: { req: PayloadRequest }) => boolean

export const anyone: Rule = () => true
export const nobody: Rule = () => false
export const superAdmins: Rule = ({ req }) => isSuperAdmin(req.user)
export const frontDesk: Rule = ({ req }) => seesPatients(req.user)
export const deskStaff: Rule = ({ req }) => worksAtDesk(req.user)
export const clinicians: Rule = ({ req }) => isClinician(req.user)
export const approvedStaff: Rule = ({ req }) => isApproved(req.user)

export const selfOrSuperAdmins: Access = ({ req }) =>
  superAdmins({ req }) || (!!req.user && { id: { equals: req.user.id } })

export const editableBy = (rule: Rule) => ({ read: rule, create: rule, update: rule, delete: rule })

/** For what only the server writes. */
export const readOnlyFor = (rule: Rule) => ({ ...editableBy(nobody), read: rule })

/** Field access for a value that only the server sets. */
export const serverSet = { create: nobody, update: nobody }
