type Account = { role: string } | null | undefined

const hasRole =
  (...roles: string[]) =>
  (account: Account) =>
    !!account && roles.includes(account.role)

export const isSuperAdmin = hasRole('super-admin')
export const seesPatients = hasRole('super-admin', 'admin')
export const isApproved = hasRole('super-admin', 'admin', 'writer')
