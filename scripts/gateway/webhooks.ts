import { createHmac, randomUUID } from 'node:crypto'
import { openWebhookSender } from './webhook-sender'

export const sign = (message: string, secret: string) =>
  createHmac('sha256', secret).update(message).digest('hex')

interface Webhook {
  id: string
  event: string
  body: string
}

export function openWebhooks(secret: string) {
  const sender = openWebhookSender<Webhook>({
    headersOf: ({ id, body }) => ({
      'X-Razorpay-Signature': sign(body, secret),
      'X-Razorpay-Event-Id': id,
    }),
    isAccepted: ({ ok }) => ok,
  })
  function announce(event: string, entities: Record<string, object>) {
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
    sender.send({ id: randomUUID(), event, body })
  }
  return Object.assign(sender, { announce })
}
