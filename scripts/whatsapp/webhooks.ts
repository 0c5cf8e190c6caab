import { openWebhookSender } from '@scripts/gateway/webhook-sender'
import { sign } from '@scripts/gateway/webhooks'

export const ACCOUNT_ID = '100000000000001'
export const PHONE_ID = '100000000000002'

interface Webhook {
  /** A status, or 'message'. */
  event: string
  body: string
}

/** Meta writes whatever is not ASCII as an escape, and signs that. */
const toAscii = (json: string) =>
  json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

export function envelope(value: object) {
  const metadata = { display_phone_number: '910000000000', phone_number_id: PHONE_ID }
  const change = { field: 'messages', value: { messaging_product: 'whatsapp', metadata, ...value } }
  const entry = [{ id: ACCOUNT_ID, changes: [change] }]
  return toAscii(JSON.stringify({ object: 'whatsapp_business_account', entry }))
}

export function openWebhooks(appSecret: string) {
  const sender = openWebhookSender<Webhook>({
    headersOf: ({ body }) => ({ 'X-Hub-Signature-256': `sha256=${sign(body, appSecret)}` }),
    isAccepted: ({ status }) => status === 200,
  })
  const announce = (event: string, value: object) => sender.send({ event, body: envelope(value) })
  return Object.assign(sender, { announce })
}
