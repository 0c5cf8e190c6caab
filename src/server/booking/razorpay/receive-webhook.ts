import { SECOND } from '@/domain/clinic-time'
import { recordAbandonedCheckout } from '@/server/booking/record-abandonment'
import { webhookFlag } from '@/server/db/flags'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { webhookEvent } from '@/server/gateways/razorpay-entities'
import { isSigned } from '@/server/gateways/signatures'
import { recordDispute } from '@/server/money/disputes'
import { noteDebit } from './check-orders'
import { settle } from './settle'

function noteFailure(deps: Deps, orderId: string) {
  return inTransaction(deps.db, async (session) => {
    const checkout = await deps.db.checkouts.findOneAndUpdate(
      { 'orders.orderId': orderId, details: { $ne: null } },
      { $set: { checkAt: deps.now() } },
      { session },
    )
    if (checkout) await recordAbandonedCheckout(deps, session, checkout, 'payment_failed')
  })
}

/**
 * False for a body that Razorpay did not sign. Events and orders that we do not know are accepted
 * and ignored, since Razorpay turns off a webhook that keeps failing. It waits 5 seconds only, so
 * the signed entity is taken as it is and Razorpay is not called back.
 */
export async function receiveWebhook(deps: Deps, body: Buffer, signature: string) {
  const { db, settings, now } = deps
  if (!isSigned(body, signature, settings.RAZORPAY_WEBHOOK_SECRET)) return false
  await db.flags.updateOne(
    { _id: webhookFlag(settings.RAZORPAY_KEY_ID) },
    { $setOnInsert: { at: now() } },
    { upsert: true },
  )

  const json: unknown = await new Response(new Uint8Array(body)).json().catch(() => null)
  const event = webhookEvent.safeParse(json).data
  const { payment, refund, dispute } = event?.payload ?? {}
  if (dispute) {
    await recordDispute(deps, dispute.entity, new Date((event?.created_at ?? 0) * SECOND))
  } else if (refund) {
    await db.checkouts.updateOne(
      { 'payments.paymentId': refund.entity.payment_id },
      { $set: { refundAt: now() } },
    )
  } else if (payment?.entity.order_id) {
    const { status, order_id: orderId } = payment.entity
    if (status === 'captured') await settle(deps, payment.entity)
    if (status === 'authorized') await noteDebit(deps, orderId)
    if (status === 'failed') await noteFailure(deps, orderId)
  }
  return true
}
