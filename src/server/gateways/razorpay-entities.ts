import * as z from 'zod/mini'

// The SDK puts ids into its URLs unescaped, so their form is checked wherever one comes in.
const id = (prefix: string) =>
  z.string().check(z.regex(new RegExp(`^${prefix}_\\w{1,40}$`), `Not a Razorpay ${prefix} id`))
const orderId = id('order')
const paymentId = id('pay')

export const orderEntity = z.object({ id: orderId })

export const paymentEntity = z.object({
  id: paymentId,
  order_id: z.nullish(orderId),
  amount: z.int(),
  currency: z.string(),
  status: z.string(),
  method: z.nullish(z.string()),
  amount_refunded: z.nullish(z.int()),
  created_at: z.nullish(z.int()),
  // Set by the browser through Checkout. Razorpay sends empty notes as a list.
  notes: z.catch(z.optional(z.object({ tab: z.optional(z.string()) })), undefined),
})
export type Payment = z.infer<typeof paymentEntity>

export const refundEntity = z.object({
  id: id('rfnd'),
  payment_id: paymentId,
  amount: z.int(),
  status: z.string(),
  created_at: z.nullish(z.int()),
})
export type Refund = z.infer<typeof refundEntity>

export const disputeEntity = z.object({
  id: id('disp'),
  payment_id: paymentId,
  amount: z.int(),
  amount_deducted: z.nullish(z.int()),
  status: z.string(),
  respond_by: z.nullish(z.int()),
})
export type Dispute = z.infer<typeof disputeEntity>

export const webhookEvent = z.object({
  event: z.string(),
  created_at: z.nullish(z.int()),
  payload: z.object({
    payment: z.optional(z.object({ entity: paymentEntity })),
    refund: z.optional(z.object({ entity: refundEntity })),
    dispute: z.optional(z.object({ entity: disputeEntity })),
  }),
})

/** What Checkout hands to the browser for a successful payment. */
export const signedPayment = z.object({
  orderId,
  paymentId,
  signature: z.string().check(z.maxLength(200)),
})
export type SignedPayment = z.infer<typeof signedPayment>
