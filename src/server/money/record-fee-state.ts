import type { ClientSession } from 'mongodb'
import type { FeeState } from '@/domain/money/fee'
import type { Deps } from '@/server/deps'

/** Writes a decision about a payment into the ledger; the sweep sends what is owed. */
export async function recordFeeState(
  { db, now }: Deps,
  session: ClientSession,
  paymentId: string,
  state: FeeState,
) {
  await db.checkouts.updateOne(
    { 'payments.paymentId': paymentId },
    {
      $set: {
        'payments.$.state': state,
        updatedAt: now(),
        ...(state === 'refund-owed' && { refundAt: now() }),
      },
    },
    { session },
  )
}
