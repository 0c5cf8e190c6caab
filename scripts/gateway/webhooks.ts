import { createHmac, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'

export const sign = (message: string, secret: string) =>
  createHmac('sha256', secret).update(message).digest('hex')

interface Webhook {
  id: string
  event: string
  body: string
}

const RETRY_AFTER_MS = [1000, 5000, 30_000]

export function openWebhooks(secret: string) {
  const held: Webhook[] = []
  const webhooks = {
    url: '',
    /** While true, events wait in `held`, for a test to drop, repeat or reorder. */
    holding: false,
    held,

    async deliver({ id, body }: Webhook) {
      const headers = {
        'Content-Type': 'application/json',
        'X-Razorpay-Signature': sign(body, secret),
        'X-Razorpay-Event-Id': id,
      }
      const response = await fetch(webhooks.url, {
        method: 'POST',
        headers,
        body,
        signal: AbortSignal.timeout(5000),
      }).catch(() => null)
      return response?.ok ?? false
    },

    announce: (event: string, entities: Record<string, object>) => {
      const payload = Object.fromEntries(
        Object.entries(entities).map(([name, entity]) => [name, { entity }]),
      )
      const created_at = Math.floor(Date.now() / 1000)
      const body = JSON.stringify({
        entity: 'event',
        account_id: 'acc_LocalStandIn00',
        event,
        contains: Object.keys(entities),
        payload,
        created_at,
      })
      const webhook = { id: randomUUID(), event, body }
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
