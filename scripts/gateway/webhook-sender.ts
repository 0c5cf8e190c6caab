import { setTimeout as sleep } from 'node:timers/promises'

const RETRY_AFTER_MS = [1000, 5000, 30_000]

interface Protocol<Webhook> {
  headersOf: (webhook: Webhook) => Record<string, string>
  isAccepted: (response: Response) => boolean
}

/** How a stand-in posts its webhooks, and tries again. */
export function openWebhookSender<Webhook extends { body: string }>({
  headersOf,
  isAccepted,
}: Protocol<Webhook>) {
  const held: Webhook[] = []
  const sender = {
    url: '',
    /** While true, events wait in `held`, for a test to drop, repeat or reorder. */
    holding: false,
    held,

    async deliver(webhook: Webhook) {
      const response = await fetch(sender.url, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', ...headersOf(webhook) },
        body: webhook.body,
        signal: AbortSignal.timeout(5000),
      }).catch(() => null)
      return !!response && isAccepted(response)
    },

    send(webhook: Webhook) {
      if (sender.holding) held.push(webhook)
      else void deliverWithRetries(webhook)
    },
  }

  async function deliverWithRetries(webhook: Webhook) {
    for (const delay of [0, ...RETRY_AFTER_MS]) {
      await sleep(delay, null, { ref: false })
      if (await sender.deliver(webhook)) return
    }
  }
  return sender
}
