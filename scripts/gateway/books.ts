// The stand-in's own records and rules, in Razorpay's shapes. It knows nothing of HTTP.
import { randomBytes } from 'node:crypto'
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import * as z from 'zod/mini'

const entity = {
  id: z.string(),
  entity: z.string(),
  amount: z.int(),
  currency: z.string(),
  created_at: z.int(),
  notes: z.union([z.array(z.never()), z.record(z.string(), z.string())]),
}
const order = z.object({
  ...entity,
  receipt: z.nullish(z.string()),
  status: z.enum(['created', 'attempted', 'paid']),
  attempts: z.int(),
})
export const paymentStatus = z.enum(['created', 'authorized', 'captured', 'refunded', 'failed'])
const payment = z.object({
  ...entity,
  order_id: z.string(),
  status: paymentStatus,
  method: z.string(),
  amount_refunded: z.int(),
  fee: z.optional(z.int()),
})
const refund = z.object({
  ...entity,
  payment_id: z.string(),
  status: z.string(),
  key: z.optional(z.string()),
})
const dispute = z.object({
  ...entity,
  payment_id: z.string(),
  status: z.enum(['open', 'under_review', 'won', 'lost', 'closed']),
  amount_deducted: z.int(),
  respond_by: z.int(),
})
const records = z.object({
  orders: z.array(order),
  payments: z.array(payment),
  refunds: z.array(refund),
  disputes: z._default(z.array(dispute), () => []),
})

type Payment = z.infer<typeof payment>
type Refund = z.infer<typeof refund>
type Dispute = z.infer<typeof dispute>

export class BadRequest extends Error {}

const ID_PREFIXES = { order: 'order', payment: 'pay', refund: 'rfnd', dispute: 'disp' }
const newEntity = (kind: keyof typeof ID_PREFIXES, amount: number, currency: string) => ({
  id: `${ID_PREFIXES[kind]}_${randomBytes(7).toString('hex')}`,
  entity: kind,
  amount,
  currency,
  created_at: Math.floor(Date.now() / 1000),
  notes: [],
})

export const USUAL_ACCOUNT = {
  lowBalance: false,
  newRefunds: 'processed',
  /** Razorpay's charge in paise, where the account has the customer pay it. */
  customerFee: 0,
  refusesCapture: false,
}

export function byId<Item extends { id: string }>(items: Item[], id: string) {
  const item = items.find((candidate) => candidate.id === id)
  if (!item) throw new BadRequest('The id provided does not exist')
  return item
}

export function openBooks(
  announce: (event: string, entities: Record<string, object>) => void,
  file?: string,
) {
  const kept = records.parse(
    file && existsSync(file)
      ? JSON.parse(readFileSync(file, 'utf8'))
      : { orders: [], payments: [], refunds: [] },
  )
  const { orders, payments, refunds, disputes } = kept
  const account = { ...USUAL_ACCOUNT }
  // Whether Razorpay replays a refusal under the same key is undocumented, so this assumes the worst.
  const refusedKeys = new Set<string>()

  function save() {
    if (!file) return
    writeFileSync(`${file}.new`, JSON.stringify(kept))
    renameSync(`${file}.new`, file)
  }

  function createOrder(amount: number, currency: string, receipt?: string) {
    const created = {
      ...newEntity('order', amount, currency),
      receipt,
      status: 'created',
      attempts: 0,
    } satisfies z.infer<typeof order>
    orders.push(created)
    save()
    return created
  }

  /** What the bank says of a payment, at once or days later. */
  function movePayment(paymentId: string, status: Payment['status']) {
    const moved = Object.assign(byId(payments, paymentId), { status })
    const paid = byId(orders, moved.order_id)
    if (status === 'captured') paid.status = 'paid'
    save()
    if (status === 'captured')
      announce('payment.authorized', { payment: { ...moved, status: 'authorized' } })
    if (status !== 'created') announce(`payment.${status}`, { payment: moved })
    if (status === 'captured') announce('order.paid', { payment: moved, order: paid })
    return moved
  }

  function attempt(
    orderId: string,
    status: Payment['status'],
    amount?: number,
    notes?: Record<string, string>,
  ) {
    const target = byId(orders, orderId)
    if (
      target.status === 'paid' ||
      payments.some((other) => other.order_id === orderId && other.status === 'authorized')
    ) {
      throw new BadRequest('This order has already been paid')
    }
    Object.assign(target, { status: 'attempted', attempts: target.attempts + 1 })
    const started = newEntity(
      'payment',
      amount ?? target.amount + account.customerFee,
      target.currency,
    )
    payments.push({
      ...started,
      ...(notes && { notes }),
      order_id: orderId,
      status: 'created',
      method: 'upi',
      amount_refunded: 0,
      fee: account.customerFee,
    })
    return movePayment(started.id, status)
  }

  function capture(paymentId: string, amount: number) {
    const target = byId(payments, paymentId)
    if (target.status !== 'authorized')
      throw new BadRequest('This payment has already been captured')
    if (amount !== target.amount)
      throw new BadRequest('Capture amount must be equal to the amount authorized')
    if (account.refusesCapture) throw new BadRequest('The payment could not be captured')
    return movePayment(paymentId, 'captured')
  }

  function moveDispute(disputeId: string, status: Dispute['status']) {
    const moved = Object.assign(byId(disputes, disputeId), { status })
    moved.amount_deducted = status === 'lost' ? moved.amount : 0
    save()
    announce(`payment.dispute.${status === 'open' ? 'created' : status}`, {
      payment: byId(payments, moved.payment_id),
      dispute: moved,
    })
    return moved
  }

  function openDispute(paymentId: string, respondBy: Date) {
    const { amount, currency } = byId(payments, paymentId)
    const created = newEntity('dispute', amount, currency)
    const respond_by = Math.floor(respondBy.getTime() / 1000)
    disputes.push({
      ...created,
      payment_id: paymentId,
      status: 'open',
      amount_deducted: 0,
      respond_by,
    })
    return moveDispute(created.id, 'open')
  }

  function moveRefund(refundId: string, status: Refund['status']) {
    const moved = Object.assign(byId(refunds, refundId), { status })
    const source = byId(payments, moved.payment_id)
    const standing = refunds.filter(
      (other) => other.payment_id === source.id && !['failed', 'reversed'].includes(other.status),
    )
    source.amount_refunded = standing.reduce((sum, { amount }) => sum + amount, 0)
    source.status = source.amount_refunded === source.amount ? 'refunded' : 'captured'
    save()
    announce(status === 'pending' ? 'refund.created' : `refund.${status}`, {
      refund: moved,
      payment: source,
    })
    return moved
  }

  function createRefund(paymentId: string, amount?: number, key?: string) {
    const repeated = key && refunds.find((other) => other.key === key)
    if (repeated) return repeated
    const source = byId(payments, paymentId)
    const left = source.amount - source.amount_refunded
    if (source.status === 'refunded')
      throw new BadRequest('The payment has been fully refunded already.')
    if (source.status !== 'captured')
      throw new BadRequest('Only a captured payment can be refunded.')
    if ((amount ?? left) > left)
      throw new BadRequest('The refund amount provided is greater than amount captured.')
    if (account.lowBalance || (key && refusedKeys.has(key))) {
      if (key) refusedKeys.add(key)
      throw new BadRequest(
        'Your account does not have enough balance to carry out the refund operation.',
      )
    }
    const created = newEntity('refund', amount ?? left, source.currency)
    refunds.push({ ...created, payment_id: paymentId, status: 'pending', key })
    return moveRefund(created.id, account.newRefunds)
  }

  return {
    ...kept,
    ...{ account, createOrder, attempt, movePayment, capture },
    ...{ createRefund, moveRefund, openDispute, moveDispute },
  }
}

export type Books = ReturnType<typeof openBooks>
