type Role = 'super-admin' | 'admin' | 'writer' | 'pending'
type Account = { role: Role } | null | undefined

const hasRole =
  (...roles: Role[]) =>
  (account: Account) =>
    !!account && roles.includes(account.role)

export const isSuperAdmin = hasRole('super-admin')
export const seesPatients = hasRole('super-admin', 'admin')
export const isApproved = hasRole('super-admin', 'admin', 'writer')
