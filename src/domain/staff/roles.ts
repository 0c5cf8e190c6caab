type Role = 'super-admin' | 'admin' | 'practitioner' | 'reception' | 'writer' | 'pending'
type Account = { role: Role } | null | undefined

const hasRole =
  (...roles: Role[]) =>
  (account: Account) =>
    !!account && roles.includes(account.role)

export const isSuperAdmin = hasRole('super-admin')
export const seesPatients = hasRole('super-admin', 'admin')
export const worksAtDesk = hasRole('super-admin', 'admin', 'practitioner', 'reception')
/** Sees visit notes and screening answers. */
export const isClinician = hasRole('super-admin', 'practitioner')
export const isApproved = hasRole('super-admin', 'admin', 'writer')
