import type { ClientSession } from 'mongodb'
import { getsMessages } from '@/domain/appointments/untold'
import { slotStart } from '@/domain/clinic-time'
import { isCovered } from '@/domain/courses/course'
import { isRefusal } from '@/domain/errors'
import type { FeeState } from '@/domain/money/fee'
import { leavesRoomFor } from '@/domain/money/fee-request'
import { applyChange } from '@/server/appointments/apply-change'
import { NOT_ASKED } from '@/server/appointments/fee-request'
import { hasSeatAlready } from '@/server/appointments/has-seat-already'
import { snapshotOf } from '@/server/messages/snapshot'
import { hasOpenOrder } from '@/server/booking/book-checkout'
import type { LedgerEntry, StoredAppointment, StoredCheckout } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { notify } from '@/server/messages/notify'
import { FRONT_DESK, queueMail } from '@/server/messages/queue-mail'
import { findStandingBill } from '@/server/money/bills/bill-balance'

const feeIn = ({ amount, surcharge }: LedgerEntry) => amount - (surcharge ?? 0)

/** The visit with this payment as its fee, in place of any that was refunded. */
const withFee = (
  visit: StoredAppointment,
  checkout: StoredCheckout,
  entry: LedgerEntry,
  feeState: FeeState,
): StoredAppointment => ({
  ...visit,
  ...NOT_ASKED,
  checkout: checkout._id,
  paymentId: entry.paymentId,
  paymentOrderId: entry.orderId,
  paymentSignature: null,
  consultationFeeAmount: feeIn(entry),
  refundedAmount: null,
  feePaidAt: entry.recordedAt,
  feeState,
})

/** A time that was freed is taken again if it is still to come, and the patient has not booked afresh. */
async function mayRestore(deps: Deps, session: ClientSession, visit: StoredAppointment) {
  const { patient, freedAt } = visit
  if (!patient || !freedAt || slotStart(visit) <= deps.now()) return false
  const since = { patient, status: 'confirmed', createdAt: { $gte: freedAt } } as const
  return (
    !(await deps.db.appointments.findOne(since, { session })) &&
    !(await hasSeatAlready(deps, session, visit))
  )
}

/** Makes the payment the visit's fee, and says whether it could. */
async function credit(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment,
  paid: StoredAppointment,
) {
  if (isCovered(before)) return false
  const fee = paid.consultationFeeAmount ?? 0
  const bill = await findStandingBill(deps, before._id, session)
  if (bill ? bill.balancePaise < fee : !leavesRoomFor(fee, before)) return false
  if (before.status !== 'cancelled') {
    const after = await applyChange(deps, session, { actor: 'patient', before, after: paid })
    await notify(deps, session, after, { kind: 'fee-paid', booking: snapshotOf(after) })
    return true
  }
  if (!(await mayRestore(deps, session, before))) return false
  // With their own practitioner if possible, and else with any who suits.
  for (const practitioner of new Set([before.practitioner ?? null, null])) {
    const after = { ...paid, status: 'confirmed', practitioner } as const
    try {
      await applyChange(deps, session, { actor: 'patient', before, after })
      return true
    } catch (error) {
      // A time that has gone is refused before anything of the change is written.
      if (!isRefusal(error)) throw error
    }
  }
  return false
}

/** `settle` for a fee that staff asked for: it counts towards the visit, or else goes back. */
export async function settleRequestedFee(
  deps: Deps,
  session: ClientSession,
  checkout: StoredCheckout,
  entry: LedgerEntry,
) {
  const { db } = deps
  const now = deps.now()
  const record = (state: FeeState) => {
    const payments = [...checkout.payments, { ...entry, state }]
    return db.checkouts.updateOne(
      { _id: checkout._id },
      {
        $set: {
          ...{ payments, awaitsFee: false, attemptUnderWay: false, debited: false },
          ...{ uncaptured: null, updatedAt: now },
          checkAt: hasOpenOrder({ ...checkout, payments }) ? now : null,
          ...(state === 'refund-owed' && { refundAt: now }),
        },
      },
      { session },
    )
  }

  const before = await db.appointments.findOne({ token: checkout.token }, { session })
  if (!before || before.consultationFeePaid) {
    const payment = { id: checkout._id.toHexString(), paymentId: entry.paymentId }
    await queueMail(deps, session, FRONT_DESK, { kind: 'staff-stray-fee', ...payment })
    return record('refund-owed')
  }
  await record('booked')
  if (await credit(deps, session, before, withFee(before, checkout, entry, 'booked'))) return

  await record('refund-owed')
  // An anonymised visit has no phone to call.
  const deskMustTell = before.status === 'cancelled' && !getsMessages(before) && !!before.phone
  const after = await applyChange(deps, session, {
    actor: 'system',
    before,
    after: {
      ...withFee(before, checkout, entry, 'refund-owed'),
      ...(deskMustTell && { untold: 'cancelled' as const }),
    },
  })
  await notify(deps, session, after, {
    kind: after.status === 'cancelled' ? 'fee-too-late' : 'fee-not-needed',
    booking: snapshotOf(after),
  })
}
