import type { StoredCheckout } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { recordAbandonedCheckout } from './record-abandonment'

/** If Razorpay cannot be asked, a payment may have been tried. */
const wasTried = ({ gateway }: Deps, { orders }: StoredCheckout) =>
  Promise.all(orders.map(({ orderId }) => gateway.paymentsOf(orderId))).then(
    (lists) => lists.some((payments) => !!payments?.length),
    () => true,
  )

/**
 * "Start afresh": frees the form's seat, and has any later capture refunded instead of booked. A
 * Checkout that is still open and untried is spared, as it may be a relative's, in another tab.
 * False if the form has booked meanwhile.
 */
export async function withdrawForm(deps: Deps, token: string) {
  const { db } = deps
  const known = await db.checkouts.findOne({ token })
  if (!known) return true
  const withdrawn =
    !!known.withdrawn || known.abandonedPress === known.presses || (await wasTried(deps, known))

  return inTransaction(db, async (session) => {
    const checkout = await db.checkouts.findOneAndUpdate(
      { token, appointment: { $exists: false } },
      { $set: { withdrawn } },
      { session },
    )
    if (!checkout) return false
    await db.seats.deleteOne({ checkout: checkout._id }, { session })
    await recordAbandonedCheckout(deps, session, checkout, 'user_cancelled')
    return true
  })
}
