import type { ClientSession } from 'mongodb'
import type { FeeState } from '@/domain/money/fee'
import { NO_DETAILS, type LedgerEntry, type StoredCheckout } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import type { Payment } from '@/server/gateways/razorpay-entities'
import { notify } from '@/server/messages/notify'
import { FRONT_DESK, queueMail } from '@/server/messages/queue-mail'
import { bookCheckout } from '@/server/booking/book-checkout'
import { settleRequestedFee } from '@/server/booking/requested-fee/settle-requested-fee'

export function ledgerEntry(payment: Payment, state: FeeState, recordedAt: Date): LedgerEntry {
  const { id: paymentId, order_id: orderId, amount, currency, method } = payment
  return { paymentId, orderId, amount, currency, method, state, recordedAt }
}

/** Tabs that share a form share its order, so a payment books what the tab that paid had shown. */
const detailsPaidFor = ({ details, otherTabs }: StoredCheckout, { notes }: Payment) =>
  details && (otherTabs?.find(({ tab }) => tab === notes?.tab)?.details ?? details)

/** The checkout is about to lose the phone, so the mail leads to the form's abandoned payment. */
async function askDeskToTell(deps: Deps, session: ClientSession, { sessionId }: StoredCheckout) {
  const form = await deps.db.abandonedPayments.findOne({ sessionId }, { session })
  if (form)
    await queueMail(deps, session, FRONT_DESK, {
      kind: 'staff-late-payment',
      id: form._id.toHexString(),
    })
}

/**
 * The one way from a payment to an appointment. Every caller may repeat it, and all may run at
 * once: each run writes the checkout, so only one commits and the others then find the payment there.
 * The run that books gives the appointment.
 */
export async function settle(deps: Deps, payment: Payment, signature?: string) {
  const { db } = deps
  if (payment.status !== 'captured' || !payment.order_id) return null

  return inTransaction(db, async (session) => {
    const checkout = await db.checkouts.findOne({ 'orders.orderId': payment.order_id }, { session })
    const order = checkout?.orders.find(({ orderId }) => orderId === payment.order_id)
    if (!checkout || !order || checkout.payments.some(({ paymentId }) => paymentId === payment.id))
      return null

    const now = deps.now()
    // An account can have the customer pay Razorpay's charge, on top of the order's amount.
    const surcharge = payment.amount - order.amount
    const matches = surcharge >= 0 && payment.currency === checkout.currency
    const entry = (state: FeeState) => ({
      ...ledgerEntry(payment, state, now),
      ...(matches && surcharge > 0 && { surcharge }),
    })
    if (matches && checkout.awaitsFee) {
      await settleRequestedFee(deps, session, checkout, entry('booked'))
      return null
    }
    const details = matches ? detailsPaidFor(checkout, payment) : null
    if (details && !checkout.withdrawn)
      return bookCheckout(deps, session, checkout, details, entry('booked'), signature)

    // Already paid, withdrawn or expired, so refund. Staff decide about a wrong amount.
    await db.checkouts.updateOne(
      { _id: checkout._id },
      {
        $push: { payments: entry(matches ? 'refund-owed' : 'unmatched') },
        $set: { ...(details && NO_DETAILS), refundAt: now, uncaptured: null, updatedAt: now },
      },
      { session },
    )
    if (!details) return null
    await db.seats.deleteOne({ checkout: checkout._id }, { session })
    const told = await notify(deps, session, details, {
      kind: 'late-payment',
      slot: { date: details.date, time: details.time },
      paymentId: payment.id,
      amount: payment.amount,
    })
    if (!told) await askDeskToTell(deps, session, checkout)
    return null
  })
}
