import type { Filter } from 'mongodb'
import { after, SECOND } from '@/domain/clinic-time'
import { applyChange } from '@/server/appointments/apply-change'
import { readFeeRequest } from '@/server/appointments/fee-request'
import { checkOrders, checkOrdersIfDue } from '@/server/booking/razorpay/check-orders'
import type { StoredAppointment, StoredCheckout, StoredMail } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { logFailure } from '@/server/logging'

/** A payment is at the bank, or Checkout is open. Pressing Pay buys one hold past the deadline at most. */
function isPaying({ now, settings }: Deps, checkout: StoredCheckout | null, payBy: Date) {
  if (!checkout?.awaitsFee) return false
  const lastChance = after(payBy, settings.HOLD_SECONDS * SECOND)
  return !!checkout.attemptUnderWay || (now() < checkout.holdExpiresAt && now() < lastChance)
}

async function freeIfUnpaid(deps: Deps, { _id, token, payBy }: StoredAppointment) {
  const { db, now } = deps
  const known = await db.checkouts.findOne({ token, awaitsFee: true })
  if (known) {
    // Only a fresh answer may free a time, and without Razorpay nobody knows.
    const waits = !!payBy && isPaying(deps, known, payBy)
    const checked = await (waits ? checkOrdersIfDue : checkOrders)(deps, known)
    if (!checked || (!!payBy && isPaying(deps, checked, payBy))) return
  }

  await inTransaction(db, async (session) => {
    const before = await db.appointments.findOne({ _id, payBy }, { session })
    if (!before?.payBy) return
    const undelivered: Filter<StoredMail> = {
      ...{ appointment: _id, to: before.email || before.phone },
      // A WhatsApp message keeps its content until it is delivered.
      $or: [{ channel: 'whatsapp' }, { problem: { $type: 'string' }, status: { $ne: 'sent' } }],
      'mail.booking.feeRequest.payBy': before.payBy,
    }
    // A message that goes later must not name the deadline.
    const { matchedCount: neverAsked } = await db.outbox.updateMany(
      undelivered,
      { $set: { 'mail.booking.feeRequest.payBy': null } },
      { session },
    )
    // Or they have arrived or paid at the desk, or the clinic has closed that time.
    if (neverAsked || !(await readFeeRequest(deps, before))?.payBy) {
      await db.appointments.updateOne({ _id }, { $set: { payBy: null } }, { session })
      return
    }
    const checkout = await db.checkouts.findOne({ token: before.token }, { session })
    if (isPaying(deps, checkout, before.payBy)) return
    await applyChange(deps, session, {
      actor: 'system',
      before,
      after: { ...before, status: 'cancelled', freedAt: now() },
    })
  })
}

/** Frees the times whose fee was asked for and has not come by its deadline. */
export async function freeUnpaidVisits(deps: Deps) {
  for (const due of await deps.db.appointments.find({ payBy: { $lte: deps.now() } }).toArray())
    await freeIfUnpaid(deps, due).catch((error: unknown) =>
      logFailure(deps, 'An unpaid visit could not be freed', error),
    )
}
