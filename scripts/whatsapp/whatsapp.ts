// A local stand-in for Meta's WhatsApp Cloud API. The app has no branch for it.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import getPort from 'get-port'
import { Hono } from 'hono'
import * as z from 'zod/mini'
import { injectFaults, type Fault as WireFault } from '@scripts/gateway/faults'
import { TEMPLATES } from '@/content/whatsapp/templates'
import { definitionOf } from '@/content/whatsapp/wire'
import {
  checkParts,
  GraphError,
  openBooks,
  outgoing,
  templateDefinition,
  templateParts,
} from './books'
import { openPhones } from './phones'
import { ACCOUNT_ID, openWebhooks, PHONE_ID } from './webhooks'

const host = '127.0.0.1'

/** Trouble with the messages to one phone, or to all. */
interface MessageFault {
  /** Meta's error code. Without one the phone is off: messages are sent, and never delivered. */
  code?: number
  /** The message is accepted, and a webhook brings the error. */
  later?: boolean
  to?: string
}

interface WhatsAppOptions {
  /** For the links in the templates, which start out approved. */
  siteUrl: string
  /** The access token, the app secret and the verify token are made from it. */
  secret: string
}

function read<Input>(schema: z.ZodMiniType<Input>, body: unknown) {
  const { data, error } = schema.safeParse(body)
  if (error) throw new GraphError(100, `Invalid parameter: ${z.prettifyError(error)}`)
  return data
}

export async function startWhatsApp({ siteUrl, secret }: WhatsAppOptions) {
  const [token, appSecret] = [`token-${secret}`, `app-${secret}`]
  const books = openBooks()
  const webhooks = openWebhooks(appSecret)
  const phones = openPhones(books.messages, webhooks)
  /** As the gateway's: these act on the connection. */
  const faults: WireFault[] = []
  const messageFaults: MessageFault[] = []
  const account = { subscribed: true }
  const page = readFileSync(new URL('phone.html', import.meta.url), 'utf8')

  /** Back to how it starts. */
  function reset() {
    for (const list of [books.templates, books.messages, webhooks.held, faults, messageFaults])
      list.length = 0
    account.subscribed = true
    for (const template of Object.values(TEMPLATES))
      books.addTemplate(templateDefinition.parse(definitionOf(template, siteUrl)))
  }
  reset()

  const api = new Hono<{ Bindings: HttpBindings }>()
    .use(injectFaults(faults))
    .use((c, next) => {
      if (c.req.header('Authorization') === `Bearer ${token}`) return next()
      throw new GraphError(190, 'Invalid OAuth access token')
    })
    .get(`/${PHONE_ID}`, (c) =>
      c.json({ id: PHONE_ID, display_phone_number: '+91 00000 00000', verified_name: 'Stand-in' }),
    )
    .post(`/${PHONE_ID}/messages`, async (c) => {
      const sent = read(outgoing, await c.req.json())
      const fault = messageFaults.find(({ to = sent.to }) => to === sent.to)
      if (fault?.code !== undefined && !fault.later) throw new GraphError(fault.code, 'A fault')
      const message = books.accept(sent)
      if (fault?.later) phones.report(message, 'failed', fault.code)
      else phones.report(message, 'sent')
      if (!fault) phones.report(message, 'delivered')
      return c.json({
        messaging_product: 'whatsapp',
        contacts: [{ input: sent.to, wa_id: message.phone }],
        messages: [{ id: message.id, message_status: 'accepted' }],
      })
    })
    .get(`/${ACCOUNT_ID}/message_templates`, (c) => c.json({ data: books.templates }))
    .post(`/${ACCOUNT_ID}/message_templates`, async (c) => {
      const { id, status, category } = books.addTemplate(
        read(templateDefinition, await c.req.json()),
      )
      return c.json({ id, status, category })
    })
    .get(`/${ACCOUNT_ID}/subscribed_apps`, (c) =>
      c.json({ data: account.subscribed ? [{ whatsapp_business_api_data: { id: '1' } }] : [] }),
    )
    .post(`/${ACCOUNT_ID}/subscribed_apps`, (c) => {
      account.subscribed = true
      return c.json({ success: true })
    })
    .post('/:id', async (c) => {
      const template = books.templates.find(({ id }) => id === c.req.param('id'))
      if (!template) return c.notFound()
      const { components } = read(z.object({ components: templateParts }), await c.req.json())
      Object.assign(template, { components: checkParts(components), status: 'APPROVED' })
      return c.json({ success: true })
    })

  const action = z.object({
    phone: z.string(),
    text: z.optional(z.string()),
    press: z.optional(z.string()),
  })
  const app = new Hono<{ Bindings: HttpBindings }>()
    .get('/', (c) => c.html(page))
    .get('/phone', (c) => c.json(books.messages))
    .post('/phone', async (c) => {
      const { phone, text, press } = read(action, await c.req.json())
      const pressed = books.messages.find(({ id }) => id === press)
      phones.read(phone)
      if (text) phones.type(phone, text)
      if (pressed) phones.press(pressed)
      return c.json({})
    })
    .route('/v25.0', api)
    .notFound((c) =>
      c.json({ error: { message: 'Object does not exist', code: 100, error_subcode: 33 } }, 400),
    )
    .onError((error, c) => {
      const code = error instanceof GraphError ? error.code : 1
      const body = { error: { message: error.message, type: 'OAuthException', code } }
      return c.json(body, code === 190 ? 401 : 400)
    })

  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false })
  const port = await getPort({ host })
  const server = createServer((request, response) => void listener(request, response))
  await once(server.listen(port, host), 'listening')

  const url = `http://${host}:${port}`
  return {
    ...{ url, books, webhooks, phones, faults, messageFaults, account, reset },
    settings: {
      WHATSAPP_TOKEN: token,
      WHATSAPP_PHONE_ID: PHONE_ID,
      WHATSAPP_ACCOUNT_ID: ACCOUNT_ID,
      WHATSAPP_APP_SECRET: appSecret,
      WHATSAPP_VERIFY_TOKEN: `verify-${secret}`,
      WHATSAPP_API_URL: `${url}/v25.0`,
    },
    stop: async () => {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}
