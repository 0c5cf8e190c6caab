import type { AbandonmentReason, BookingForm } from '@/domain/booking/booking-form'
import { checkoutStatus } from '@/domain/booking/checkout-status'
import type { StoredCheckout, Visitor } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { checkOrders, checkOrdersIfDue } from './razorpay/check-orders'
import { readSchedule } from '@/server/schedule/read-schedule'
import { checkDetails } from './check-details'
import { countNewForm } from './count-new-form'
import { recordAbandonedCheckout, recordAbandonment } from './record-abandonment'

interface Abandonment extends BookingForm {
  reason: AbandonmentReason
  /** Which press of Pay opened the Checkout that closed. */
  press?: number
}

/** A caller that names no press frees only the slot that it speaks of. */
const holdOf = ({ _id }: StoredCheckout, { press, date, time }: Abandonment) => ({
  checkout: _id,
  ...(!press && { date, time }),
})

/** The back-off answers with what is stored, and a stored "unpaid" is too old to free a seat on. */
async function checkBeforeFreeing(deps: Deps, checkout: StoredCheckout, form: Abandonment) {
  const frees =
    checkoutStatus(checkout) === 'unpaid' &&
    !checkout.lookupFailed &&
    checkout.presses === (form.press ?? checkout.presses) &&
    (await deps.db.seats.findOne(holdOf(checkout, form)))
  return (frees ? checkOrders : checkOrdersIfDue)(deps, checkout)
}

/** Records why a form stopped short of paying, and frees its seat where no payment can be on its way. */
export async function abandonBooking(deps: Deps, form: Abandonment, visitor: Visitor) {
  const { db } = deps
  const { sessionId, reason } = form
  const details = await checkDetails(deps, form)

  const known = await db.checkouts.findOne({ sessionId })
  if (!known) {
    await countNewForm(deps, sessionId, visitor)
    const amount = (await readSchedule(deps.db)).feePaise
    await inTransaction(db, (session) =>
      recordAbandonment(deps, session, { sessionId, details, visitor, amount }, reason),
    )
    return
  }
  if (known.appointment) return

  // After a failed attempt Checkout stays open, and the patient may try again.
  const checked = reason === 'payment_failed' ? null : await checkBeforeFreeing(deps, known, form)
  await inTransaction(db, async (session) => {
    const checkout = await db.checkouts.findOne({ sessionId }, { session })
    if (!checkout || checkout.presses !== (form.press ?? known.presses)) return
    await recordAbandonedCheckout(deps, session, { ...checkout, details }, reason)
    if (checked && checkoutStatus(checkout) === 'unpaid') {
      await db.seats.deleteOne(holdOf(checkout, form), { session })
    }
  })
}
