import { createHash, timingSafeEqual } from 'node:crypto'
import { whatsAppWebhookFlag } from '@/server/db/flags'
import { watchDatabase } from '@/server/db/watch-database'
import type { Deps } from '@/server/deps'
import { isSigned } from '@/server/gateways/signatures'
import { withSmallBody } from '@/server/http/small-body'
import { unavailable } from '@/server/http/unavailable'
import { logFailure } from '@/server/logging'
import { receiveReply } from './receive-reply'
import { recordStatus } from './record-outcome'
import { webhookBody } from './webhook-body'

/** Meta's batches reach 3 MB. */
const MAX_BYTES = 4 * 1024 * 1024

const answer = (status: number) => Response.json({ ok: status === 200 }, { status })
const digest = (text: string) => createHash('sha256').update(text).digest()

/** Meta asks this once, when the address is entered in its dashboard. */
function verify({ settings: { WHATSAPP_VERIFY_TOKEN: ours } }: Deps, { url }: Request) {
  const query = new URL(url).searchParams
  const isOurs =
    !!ours && timingSafeEqual(digest(query.get('hub.verify_token') ?? ''), digest(ours))
  return isOurs && query.get('hub.mode') === 'subscribe'
    ? new Response(query.get('hub.challenge'), {
        headers: { 'Content-Type': 'text/plain', 'X-Content-Type-Options': 'nosniff' },
      })
    : answer(403)
}

async function receive(deps: Deps, incoming: Request) {
  const { db, now, settings } = deps
  const { WHATSAPP_APP_SECRET: secret = '', WHATSAPP_PHONE_ID: phoneId } = settings
  const signature = /^sha256=(.+)/.exec(incoming.headers.get('x-hub-signature-256') ?? '')?.[1]
  if (!secret || !signature) return answer(401)
  const request = await withSmallBody(incoming, MAX_BYTES)
  if (!request) return answer(413)
  const raw = Buffer.from(await request.clone().arrayBuffer())
  if (!isSigned(raw, signature, secret)) return answer(401)
  const body = webhookBody.safeParse(await request.json().catch(() => null)).data
  if (!body) return answer(400)

  // An account can have other numbers, whose events come here too.
  const ours = body.entry
    .flatMap(({ changes }) => changes.map(({ value }) => value))
    .filter(({ metadata }) => (metadata?.phone_number_id ?? phoneId) === phoneId)
  const steps = ours.flatMap(({ statuses, messages, contacts }) => [
    ...statuses.map((status) => () => recordStatus(deps, status)),
    ...messages.map((reply) => () => {
      const sender = contacts.find(({ wa_id }) => wa_id === reply.from)
      return receiveReply(deps, reply, sender?.profile.name)
    }),
  ])
  const arrived = { $setOnInsert: { at: now() } }
  const flag = () =>
    db.flags.updateOne({ _id: whatsAppWebhookFlag(phoneId) }, arrived, { upsert: true })

  // Meta sends the whole batch again after any answer but 200, and each step is safe to repeat.
  let status = 200
  for (const step of ours.length > 0 ? [...steps, flag] : [])
    try {
      await step()
    } catch (error) {
      logFailure(deps, 'A WhatsApp event failed', error)
      status = 500
    }
  return answer(status)
}

export const handleWhatsAppWebhook = async (deps: Deps, request: Request) =>
  request.method === 'POST'
    ? watchDatabase(deps.db, () => receive(deps, request), unavailable)
    : verify(deps, request)
