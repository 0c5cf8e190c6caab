/** Marks a database that holds samples and stand-in payments. */
export const TRIAL_FLAG = 'trial'
/** Marks one that has served a public site, and so must never be given samples. */
export const PUBLIC_FLAG = 'public'

/** Marks that a webhook has arrived while these keys were in use. */
export const webhookFlag = (keyId: string) => `webhook:${keyId}`

export const whatsAppWebhookFlag = (phoneId = '') => `whatsapp-webhook:${phoneId}`

/** Dates the newest backup. */
export const BACKUP_FLAG = 'backup'
