import { ObjectId, type ClientSession } from 'mongodb'
import type { BookingDetails } from '@/domain/booking/booking-form'
import { isInBookingWindow } from '@/domain/booking/booking-window'
import { slotStart } from '@/domain/clinic-time'
import type { FeeState } from '@/domain/money/fee'
import { searchKeysOf } from '@/domain/appointments/search-keys'
import { announceChange } from '@/server/appointments/announce-change'
import { newReference } from '@/server/appointments/identifiers'
import type { LedgerEntry, StoredAppointment, StoredCheckout } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import type { Payment } from '@/server/gateways/razorpay-entities'
import { readCalendar } from '@/server/schedule/read-schedule'
import { takeSeat } from '@/server/schedule/take-seat'

export function ledgerEntry(payment: Payment, state: FeeState, recordedAt: Date): LedgerEntry {
  const { id: paymentId, order_id: orderId, amount, currency, method } = payment
  return { paymentId, orderId, amount, currency, method, state, recordedAt }
}

/** Gives the appointment its checkout's seat, or another in the slot; failing that, the reason why not. */
async function seatOrReason(
  deps: Deps,
  session: ClientSession,
  checkout: ObjectId,
  details: BookingDetails,
  appointment: ObjectId,
) {
  const now = deps.now()
  const hold = await deps.db.seats.findOneAndDelete({ checkout }, { session })
  const held = !!hold?.expiresAt && now < hold.expiresAt
  const { times, seatsPerSlot } = (await readCalendar(deps.db, details.date)).plan(
    details.date,
    details.service,
  )

  if (!times.includes(details.time)) return 'the clinic is now closed at that time'
  // A live hold is a promise: it outlasts midnight and a lowered capacity.
  if (held ? slotStart(details) <= now : !isInBookingWindow(details.date, now))
    return 'the payment reached us too late for that time'
  const seated = await takeSeat(deps, session, details, held ? Infinity : seatsPerSlot, {
    appointment,
  })
  return seated ? null : 'that time was taken before the payment reached us'
}

async function book(
  deps: Deps,
  session: ClientSession,
  checkout: StoredCheckout,
  details: BookingDetails,
  payment: Payment,
) {
  const { db } = deps
  const now = deps.now()
  const _id = new ObjectId()
  await db.checkouts.updateOne(
    { _id: checkout._id },
    {
      $push: { payments: ledgerEntry(payment, 'booked', now) },
      $set: {
        appointment: _id,
        amount: payment.amount,
        details: null,
        visitor: null,
        attemptUnderWay: false,
        // An order made at an earlier fee could still be paid, so the sweep keeps watching it.
        checkAt: checkout.orders.length > 1 ? now : null,
        updatedAt: now,
      },
    },
    { session },
  )

  const pendingReason = await seatOrReason(deps, session, checkout._id, details, _id)
  const { fullName, email, phone, service, date, time, notes, womanPractitioner } = details
  const appointment: StoredAppointment = {
    _id,
    ...{ fullName, email, phone, service, date, time, notes, womanPractitioner },
    status: pendingReason ? 'pending' : 'confirmed',
    pendingReason,
    source: 'online',
    reference: newReference(),
    token: checkout.token,
    revision: 1,
    checkout: checkout._id,
    paymentId: payment.id,
    paymentOrderId: payment.order_id,
    consultationFeePaid: true,
    consultationFeeAmount: payment.amount,
    feeState: 'booked',
    createdAt: now,
    updatedAt: now,
  }
  await db.appointments.insertOne(
    { ...appointment, searchKeys: searchKeysOf(appointment) },
    { session },
  )
  await announceChange(deps, session, null, appointment, 'patient')
  await db.abandonedPayments.updateMany(
    // A reload or "Start afresh" makes a new form for the same person. A family shares the phone.
    { $or: [{ sessionId: checkout.sessionId }, { phone, fullName }], recovered: { $ne: true } },
    { $set: { recovered: true, recoveredAt: now } },
    { session },
  )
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
    if (!checkout || checkout.payments.some(({ paymentId }) => paymentId === payment.id)) return

    const order = checkout.orders.find(({ orderId }) => orderId === payment.order_id)
    const matches = payment.amount === order?.amount && payment.currency === checkout.currency
    if (matches && checkout.details) return book(deps, session, checkout, checkout.details, payment)

    // With no details the form is spent, or too old to book.
    const now = deps.now()
    await db.checkouts.updateOne(
      { _id: checkout._id },
      {
        $push: { payments: ledgerEntry(payment, matches ? 'refund-owed' : 'unmatched', now) },
        $set: { refundAt: now, updatedAt: now },
      },
      { session },
    )
  })
}
