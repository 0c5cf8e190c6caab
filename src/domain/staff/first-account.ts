/** The first account has this name until the owner changes it. */
export const FIRST_ACCOUNT_NAME = 'Owner'
