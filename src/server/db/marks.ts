/** Marks a database that holds samples and stand-in payments. */
export const TRIAL_MARK = 'trial'
/** Marks one that has served a public site, and so must never be given samples. */
export const PUBLIC_MARK = 'public'

/** Marks that a webhook has arrived while these keys were in use. */
export const webhookMark = (keyId: string) => `webhook:${keyId}`
