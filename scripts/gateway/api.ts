import { Hono } from 'hono'
import * as z from 'zod/mini'
import { BadRequest, byId, type Books } from './books'

const newOrder = z.strictObject({
  amount: z.int().check(z.gte(100)),
  currency: z.string(),
  receipt: z.optional(z.string().check(z.maxLength(40))),
  notes: z.optional(z.record(z.string(), z.string())),
  payment: z.optional(
    z.strictObject({
      capture: z.enum(['automatic', 'manual']),
      capture_options: z.strictObject({
        automatic_expiry_period: z.int().check(z.gte(12)),
        manual_expiry_period: z.int().check(z.lte(7200)),
        refund_speed: z.enum(['normal', 'optimum']),
      }),
    }),
  ),
})
const newRefund = z.object({ amount: z.optional(z.int().check(z.gte(100))) })
const number = (fallback: number) => z._default(z.coerce.number(), fallback)
const paging = z.object({
  from: number(0),
  to: number(Infinity),
  skip: number(0),
  count: number(10),
})

export function read<Output>(schema: z.ZodMiniType<Output>, input: unknown) {
  const parsed = schema.safeParse(input)
  if (!parsed.success) throw new BadRequest(z.prettifyError(parsed.error))
  return parsed.data
}

const collection = (items: object[]) => ({ entity: 'collection', count: items.length, items })

/** The part of Razorpay's /v1 that Tadbeer calls. */
export function razorpayApi(books: Books) {
  return new Hono()
    .post('/orders', async (c) => {
      const { amount, currency, receipt } = read(newOrder, await c.req.json())
      return c.json(books.createOrder(amount, currency, receipt))
    })
    .get('/orders/:id/payments', (c) => {
      const { id } = byId(books.orders, c.req.param('id'))
      return c.json(collection(books.payments.filter((payment) => payment.order_id === id)))
    })
    .get('/payments', (c) => {
      const { from, to, skip, count } = read(paging, c.req.query())
      const within = books.payments.filter(
        ({ created_at }) => from <= created_at && created_at <= to,
      )
      return c.json(collection(within.toReversed().slice(skip, skip + Math.min(count, 100))))
    })
    .get('/payments/:id', (c) => c.json(byId(books.payments, c.req.param('id'))))
    .get('/payments/:id/refunds', (c) => {
      const { id } = byId(books.payments, c.req.param('id'))
      return c.json(
        collection(books.refunds.filter((refund) => refund.payment_id === id).toReversed()),
      )
    })
    .post('/payments/:id/capture', async (c) => {
      const { amount } = read(
        z.object({ amount: z.int(), currency: z.string() }),
        await c.req.json(),
      )
      return c.json(books.capture(c.req.param('id'), amount))
    })
    .get('/disputes', (c) => {
      const { skip, count } = read(paging, c.req.query())
      return c.json(collection(books.disputes.toReversed().slice(skip, skip + count)))
    })
    .post('/payments/:id/refund', async (c) => {
      const { amount } = read(newRefund, await c.req.json())
      return c.json(
        books.createRefund(c.req.param('id'), amount, c.req.header('X-Refund-Idempotency')),
      )
    })
}
