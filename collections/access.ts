import type { Access, PayloadRequest } from 'payload'
import {
  handlesMoney,
  isAdmin,
  isClinician,
  isSuperAdmin,
  worksAtDesk,
  writesPosts,
  type Account,
} from '@/domain/staff/roles'

type Rule = (args: { req: PayloadRequest }) => boolean

export const anyone: Rule = () => true
export const nobody: Rule = () => false
export const superAdmins: Rule = ({ req }) => isSuperAdmin(req.user)
export const admins: Rule = ({ req }) => isAdmin(req.user)
export const deskStaff: Rule = ({ req }) => worksAtDesk(req.user)
export const cashiers: Rule = ({ req }) => handlesMoney(req.user)
export const clinicians: Rule = ({ req }) => isClinician(req.user)
export const writers: Rule = ({ req }) => writesPosts(req.user)

export const selfOrSuperAdmins: Access = ({ req }) =>
  superAdmins({ req }) || (!!req.user && { id: { equals: req.user.id } })

export const editableBy = (rule: Rule) => ({ read: rule, create: rule, update: rule, delete: rule })

/** For what only the server writes. */
export const readOnlyFor = (rule: Rule) => ({ ...editableBy(nobody), read: rule })

/** Field access for a value that only the server sets. */
export const serverSet = { create: nobody, update: nobody }

/** For `admin.hidden`: Payload's menu would list whatever a role can read. */
export const hiddenUnless =
  (may: (account: Account) => boolean) =>
  ({ user }: { user: Account }) =>
    !may(user)
