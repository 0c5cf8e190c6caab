import { ObjectId, type ClientSession } from 'mongodb'
import type { BookingDetails } from '@/domain/booking/booking-form'
import type { FeeState } from '@/domain/money/fee'
import { sameName } from '@/domain/patients/name'
import { applyChange } from '@/server/appointments/apply-change'
import type { LedgerEntry, StoredCheckout } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import type { Payment } from '@/server/gateways/razorpay-entities'

export function ledgerEntry(payment: Payment, state: FeeState, recordedAt: Date): LedgerEntry {
  const { id: paymentId, order_id: orderId, amount, currency, method } = payment
  return { paymentId, orderId, amount, currency, method, state, recordedAt }
}

/** A reload or "Start afresh" makes a new form for the same person. A family shares the phone. */
async function markRecovered(
  { db, now }: Deps,
  session: ClientSession,
  sessionId: string,
  { phone, fullName }: BookingDetails,
) {
  const abandoned = await db.abandonedPayments
    .find({ $or: [{ sessionId }, { phone }], recovered: { $ne: true } }, { session })
    .toArray()
  const theirs = abandoned.flatMap((each) =>
    each.sessionId === sessionId || sameName(each.fullName, fullName) ? each._id : [],
  )
  if (theirs.length === 0) return
  await db.abandonedPayments.updateMany(
    { _id: { $in: theirs } },
    { $set: { recovered: true, recoveredAt: now() } },
    { session },
  )
}

async function book(
  deps: Deps,
  session: ClientSession,
  checkout: StoredCheckout,
  details: BookingDetails,
  entry: LedgerEntry,
) {
  const now = deps.now()
  const _id = new ObjectId()
  const fee = entry.amount - (entry.surcharge ?? 0)
  await deps.db.checkouts.updateOne(
    { _id: checkout._id },
    {
      $push: { payments: entry },
      $set: {
        appointment: _id,
        amount: fee,
        details: null,
        visitor: null,
        attemptUnderWay: false,
        uncaptured: null,
        // An order made at an earlier fee could still be paid, so the sweep keeps watching it.
        checkAt: checkout.orders.length > 1 ? now : null,
        updatedAt: now,
      },
    },
    { session },
  )

  const { fullName, email, phone, service, date, time, notes, womanPractitioner } = details
  await applyChange(deps, session, {
    actor: 'patient',
    before: null,
    after: {
      ...{ _id, fullName, email, phone, service, date, time, notes, womanPractitioner },
      status: 'confirmed',
      source: 'online',
      token: checkout.token,
      checkout: checkout._id,
      paymentId: entry.paymentId,
      paymentOrderId: entry.orderId,
      consultationFeeAmount: fee,
      feeState: entry.state,
    },
  })
  await markRecovered(deps, session, checkout.sessionId, details)
}

/**
 * The one way from a payment to an appointment. Every caller may repeat it, and all may run at
 * once: each run writes the checkout, so only one commits and the others then find the payment there.
 */
export async function settle(deps: Deps, payment: Payment) {
  const { db } = deps
  if (payment.status !== 'captured' || !payment.order_id) return

  await inTransaction(db, async (session) => {
    const checkout = await db.checkouts.findOne({ 'orders.orderId': payment.order_id }, { session })
    const order = checkout?.orders.find(({ orderId }) => orderId === payment.order_id)
    if (!checkout || !order || checkout.payments.some(({ paymentId }) => paymentId === payment.id))
      return

    const now = deps.now()
    // An account can have the customer pay Razorpay's charge, on top of the order's amount.
    const surcharge = payment.amount - order.amount
    const matches = surcharge >= 0 && payment.currency === checkout.currency
    const entry = (state: FeeState) => ({
      ...ledgerEntry(payment, state, now),
      ...(matches && surcharge > 0 && { surcharge }),
    })
    if (matches && checkout.details)
      return book(deps, session, checkout, checkout.details, entry('booked'))

    // Already paid or expired, so refund. Staff decide about a wrong amount.
    await db.checkouts.updateOne(
      { _id: checkout._id },
      {
        $push: { payments: entry(matches ? 'refund-owed' : 'unmatched') },
        $set: { refundAt: now, uncaptured: null, updatedAt: now },
      },
      { session },
    )
  })
}
