import type { ClientSession } from 'mongodb'
import { searchKeysOf } from '@/domain/appointments/search-keys'
import type { AbandonmentReason, BookingDetails } from '@/domain/booking/booking-form'
import type { StoredCheckout, Visitor } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

interface Abandoned {
  sessionId: string
  details: BookingDetails
  visitor: Visitor
  amount: number
}

/** One record for a form, with its latest details and reason. */
export async function recordAbandonment(
  { db, now }: Deps,
  session: ClientSession,
  form: Abandoned,
  reason: AbandonmentReason,
) {
  const { fullName, email, phone, service, date, time, notes, followUp, womanPractitioner } =
    form.details
  await db.abandonedPayments.updateOne(
    { sessionId: form.sessionId },
    {
      $set: {
        ...{ fullName, phone, service, date, time, notes, followUp, womanPractitioner },
        email: email || null,
        searchKeys: searchKeysOf(form.details),
        consultationFeeAmount: form.amount,
        abandonmentReason: reason,
        ipAddress: form.visitor.ipAddress,
        userAgent: form.visitor.userAgent,
        updatedAt: now(),
      },
      // Closing Checkout after a failure replaces the reason, but staff should still know of it.
      $max: { paymentFailed: reason === 'payment_failed' },
      $setOnInsert: {
        paymentStatus: 'abandoned',
        retargeted: false,
        recovered: false,
        createdAt: now(),
      },
    },
    { upsert: true, session },
  )
}

/** Does nothing for a checkout that has paid. Writing it forces a conflict with a concurrent `settle()`. */
export async function recordAbandonedCheckout(
  deps: Deps,
  session: ClientSession,
  checkout: StoredCheckout,
  reason: AbandonmentReason,
) {
  const { _id, sessionId, details, visitor, amount, presses } = checkout
  if (checkout.appointment || !details || !visitor) return
  await deps.db.checkouts.updateOne(
    { _id },
    { $set: { abandonedPress: presses, updatedAt: deps.now() } },
    { session },
  )
  await recordAbandonment(deps, session, { sessionId, details, visitor, amount }, reason)
}
