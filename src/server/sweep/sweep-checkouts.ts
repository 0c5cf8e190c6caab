import { after, DAY } from '@/domain/clinic-time'
import { recordAbandonedCheckout } from '@/server/booking/record-abandonment'
import { hasOpenOrder } from '@/server/booking/book-checkout'
import { NO_DETAILS, type StoredCheckout } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { captureIfOverdue, checkOrders } from '@/server/booking/razorpay/check-orders'
import { nextRetry, processDue } from '@/server/db/process-due'

/** Razorpay captures a late authorisation for up to 5 days. */
const WATCH_FOR = 5 * DAY

function lapse(deps: Deps, { _id, presses }: StoredCheckout) {
  const { db } = deps
  return inTransaction(db, async (session) => {
    const checkout = await db.checkouts.findOne({ _id, presses }, { session })
    if (!checkout) return
    await db.seats.deleteOne({ checkout: _id }, { session })
    // Nothing was heard since the last press: the tab was closed.
    if (checkout.abandonedPress !== presses && !checkout.debited)
      await recordAbandonedCheckout(deps, session, checkout, 'timeout')
  })
}

/** Settles what nobody told us of, and closes what nobody paid. */
export function sweepCheckouts(deps: Deps) {
  return processDue(deps, deps.db.checkouts, 'checkAt', async (due) => {
    const checkout = await checkOrders(deps, due)
    const now = deps.now()
    if (checkout?.uncaptured) {
      await captureIfOverdue(deps, checkout)
      return nextRetry(now, checkout.uncaptured.since)
    }
    if (checkout?.appointment && !hasOpenOrder(checkout)) return null

    const { _id, presses, holdExpiresAt } = checkout ?? due
    if (checkout && holdExpiresAt <= now) await lapse(deps, checkout)
    if (!checkout && due.uncaptured) return nextRetry(now, due.uncaptured.since)
    if (now < after(holdExpiresAt, WATCH_FOR)) return nextRetry(now, holdExpiresAt)

    await deps.db.checkouts.updateOne({ _id, presses }, { $set: NO_DETAILS })
    return null
  })
}
