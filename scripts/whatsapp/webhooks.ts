import { setTimeout as sleep } from 'node:timers/promises'
import { sign } from '@scripts/gateway/webhooks'

export const ACCOUNT_ID = '100000000000001'
export const PHONE_ID = '100000000000002'

interface Webhook {
  /** A status, or 'message'. */
  event: string
  body: string
}

const RETRY_AFTER_MS = [1000, 5000, 30_000]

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
  const held: Webhook[] = []
  const webhooks = {
    url: '',
    /** While true, events wait in `held`, for a test to drop, repeat or reorder. */
    holding: false,
    held,

    async deliver({ body }: Pick<Webhook, 'body'>) {
      const response = await fetch(webhooks.url, {
        method: 'POST',
        headers: {
          'Content-Type': 'application/json',
          'X-Hub-Signature-256': `sha256=${sign(body, appSecret)}`,
        },
        body,
        signal: AbortSignal.timeout(5000),
      }).catch(() => null)
      return response?.status === 200
    },

    announce(event: string, value: object) {
      const webhook = { event, body: envelope(value) }
      if (webhooks.holding) held.push(webhook)
      else void deliverWithRetries(webhook)
    },
  }

  async function deliverWithRetries(webhook: Webhook) {
    for (const delay of [0, ...RETRY_AFTER_MS]) {
      await sleep(delay, null, { ref: false })
      if (await webhooks.deliver(webhook)) return
    }
  }
  return webhooks
}
