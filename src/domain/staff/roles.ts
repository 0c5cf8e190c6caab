type Role = 'super-admin' | 'admin' | 'practitioner' | 'reception' | 'writer' | 'pending'
export type Account = { id: string | number; role?: Role } | null | undefined

const hasRole =
  (...roles: Role[]) =>
  (account: Account) =>
    !!account?.role && roles.includes(account.role)

export const isSuperAdmin = hasRole('super-admin')
/** Settings, reports, exports, privacy requests, deleting and voiding. */
export const isAdmin = hasRole('super-admin', 'admin')
/** The diary and patients. */
export const worksAtDesk = hasRole('super-admin', 'admin', 'practitioner', 'reception')
/** Takes payments, and decides refunds. */
export const handlesMoney = hasRole('super-admin', 'admin', 'reception')
/** Sees visit notes and screening answers. */
export const isClinician = hasRole('super-admin', 'practitioner')
export const writesPosts = hasRole('super-admin', 'admin', 'writer')
