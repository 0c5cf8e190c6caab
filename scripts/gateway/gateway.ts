// A local stand-in for Razorpay. The app reaches it through the real SDK and has no branch for it.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import getPort from 'get-port'
import { Hono } from 'hono'
import { cors } from 'hono/cors'
import * as z from 'zod/mini'
import { razorpayApi, read } from './api'
import { BadRequest, openBooks, paymentStatus } from './books'
import { errorBody, injectFaults, type Fault } from './faults'
import { openWebhooks, sign } from './webhooks'

const KEY_ID = 'rzp_test_LocalStandIn00'
const host = '127.0.0.1'

interface GatewayOptions {
  keySecret: string
  webhookSecret: string
  /** Where the books are kept across restarts. */
  file?: string
}

export async function startGateway({ keySecret, webhookSecret, file }: GatewayOptions) {
  const webhooks = openWebhooks(webhookSecret)
  const books = openBooks(webhooks.announce, file)
  const faults: Fault[] = []
  /** Each API call so far, as 'METHOD /path'. Only the latest are kept. */
  const calls: string[] = []
  const authorization = `Basic ${btoa(`${KEY_ID}:${keySecret}`)}`
  const checkoutScript = readFileSync(new URL('checkout.js', import.meta.url), 'utf8')

  const signed = ({ id, order_id }: { id: string; order_id: string }) => ({
    orderId: order_id,
    paymentId: id,
    signature: sign(`${order_id}|${id}`, keySecret),
  })

  const app = new Hono<{ Bindings: HttpBindings }>()
    .get('/', (c) => c.text('A local stand-in for Razorpay. No money moves here.'))
    .get('/v1/checkout.js', (c) =>
      c.body(checkoutScript, 200, { 'Content-Type': 'text/javascript; charset=utf-8' }),
    )
    .use('/checkout/*', cors())
    .post('/checkout/attempt', async (c) => {
      const { orderId, status, notes } = read(
        z.object({
          orderId: z.string(),
          status: paymentStatus,
          notes: z.optional(z.record(z.string(), z.string())),
        }),
        await c.req.json(),
      )
      const payment = books.attempt(orderId, status, undefined, notes)
      return c.json({
        paymentId: payment.id,
        signed: status === 'captured' ? signed(payment) : null,
      })
    })
    .use('/v1/*', (c, next) => {
      if (calls.push(`${c.req.method} ${c.req.path}`) > 1000) calls.shift()
      return next()
    })
    .use('/v1/*', injectFaults(faults))
    .use('/v1/*', async (c, next) =>
      c.req.header('Authorization') === authorization
        ? next()
        : c.json(errorBody('Authentication failed'), 401),
    )
    .route('/v1', razorpayApi(books))
    .onError((error, c) =>
      c.json(errorBody(error.message), error instanceof BadRequest ? 400 : 500),
    )

  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false })
  const port = await getPort({ host })
  const server = createServer((request, response) => void listener(request, response)).listen(
    port,
    host,
  )
  await once(server, 'listening')

  const url = `http://${host}:${port}`
  return {
    url,
    books,
    webhooks,
    faults,
    calls,
    signed,
    settings: {
      RAZORPAY_KEY_ID: KEY_ID,
      RAZORPAY_KEY_SECRET: keySecret,
      RAZORPAY_WEBHOOK_SECRET: webhookSecret,
      RAZORPAY_API_URL: url,
      RAZORPAY_CHECKOUT_URL: `${url}/v1/checkout.js`,
    },
    stop: async () => {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}
