import { ObjectId, type ClientSession } from 'mongodb'
import { USUAL_FREE_CHANGE_HOURS } from '@/domain/appointments/refund-rule'
import type { BookingDetails } from '@/domain/booking/booking-form'
import { refusals } from '@/domain/refusals'
import { isRefusal } from '@/domain/errors'
import { sameName } from '@/domain/patients/name'
import { preferenceIn } from '@/domain/schedule/preference'
import { applyChange } from '@/server/appointments/apply-change'
import {
  NO_DETAILS,
  type LedgerEntry,
  type StoredCheckout,
  type Visitor,
} from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { spend } from '@/server/limits'

/** An order made at an earlier fee can still be paid, so the sweep keeps watching it. */
export const hasOpenOrder = ({ orders, payments }: Pick<StoredCheckout, 'orders' | 'payments'>) =>
  orders.some(({ orderId }) => !payments.some((payment) => payment.orderId === orderId))

/** Closes this person's unfinished forms, from any device. A family shares the phone. */
async function closeEarlierForms(
  { db, now }: Deps,
  session: ClientSession,
  sessionId: string,
  { phone, fullName, date, time }: BookingDetails,
) {
  const abandoned = await db.abandonedPayments
    .find({ $or: [{ sessionId }, { phone }], recovered: { $ne: true } }, { session })
    .toArray()
  const theirs = abandoned.filter(
    (each) => each.sessionId === sessionId || sameName(each.fullName, fullName),
  )
  if (theirs.length === 0) return
  await db.abandonedPayments.updateMany(
    { _id: { $in: theirs.map(({ _id }) => _id) } },
    { $set: { recovered: true, recoveredAt: now() } },
    { session },
  )

  // A bank can still capture a failed payment, which would then book a second time unasked.
  const failed = theirs.filter(
    (each) => each.paymentFailed && (each.date !== date || each.time !== time),
  )
  await db.checkouts.updateMany(
    {
      sessionId: { $in: failed.map((each) => each.sessionId) },
      appointment: { $exists: false },
      $expr: { $eq: ['$abandonedPress', '$presses'] },
    },
    { $set: { withdrawn: true } },
    { session },
  )
}

/** Makes a checkout's appointment, with the payment for it if there is a fee. */
export async function bookCheckout(
  deps: Deps,
  session: ClientSession,
  checkout: StoredCheckout,
  details: BookingDetails,
  entry?: LedgerEntry,
  paymentSignature?: string,
) {
  const now = deps.now()
  const _id = new ObjectId()
  const fee = entry ? entry.amount - (entry.surcharge ?? 0) : 0
  const payments = [...checkout.payments, ...(entry ? [entry] : [])]
  await deps.db.checkouts.updateOne(
    { _id: checkout._id },
    {
      $set: {
        ...NO_DETAILS,
        payments,
        appointment: _id,
        amount: fee,
        attemptUnderWay: false,
        uncaptured: null,
        orderingUntil: null,
        checkAt: hasOpenOrder({ ...checkout, payments }) ? now : null,
        updatedAt: now,
      },
    },
    { session },
  )

  const { fullName, email, phone, service, date, time, notes, womanPractitioner } = details
  const appointment = await applyChange(deps, session, {
    actor: 'patient',
    before: null,
    agreesToWhatsApp: details.whatsapp,
    after: {
      ...{ _id, fullName, phone, service, date, time, notes, womanPractitioner },
      email: email || null,
      askedFor: preferenceIn(details),
      freeChangeHours: checkout.freeChangeHours ?? USUAL_FREE_CHANGE_HOURS,
      status: 'confirmed',
      source: 'online',
      ...(checkout.origin && { origin: checkout.origin }),
      token: checkout.token,
      checkout: checkout._id,
      consultationFeePaid: !!entry,
      ...(entry && {
        paymentId: entry.paymentId,
        paymentOrderId: entry.orderId,
        consultationFeeAmount: fee,
        feeState: entry.state,
      }),
      ...(paymentSignature && { paymentSignature }),
    },
  })
  await closeEarlierForms(deps, session, checkout.sessionId, details)
  return appointment
}

/** Books a held seat at once, for a clinic whose fee is ₹0. A refusal frees the seat. */
export async function bookWithoutFee(deps: Deps, { _id }: StoredCheckout, visitor: Visitor) {
  const { db } = deps
  try {
    await spend(db, 'freeBooking', visitor.key)
    await inTransaction(db, async (session) => {
      const checkout = await db.checkouts.findOne({ _id, amount: 0 }, { session })
      if (!checkout?.details) return
      const { status } = await bookCheckout(deps, session, checkout, checkout.details)
      // Pending is for money that has been taken. Here the booking can simply be refused.
      if (status === 'pending') throw refusals.slotTaken()
    })
  } catch (error) {
    if (isRefusal(error)) {
      await db.seats.deleteOne({ checkout: _id })
      await db.checkouts.updateOne({ _id }, { $set: { orderingUntil: null } })
    }
    throw error
  }
  return db.checkouts.findOne({ _id })
}
