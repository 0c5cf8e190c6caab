import type { Deps } from '@/server/deps'
import { syncRefund } from './sync-refund'
import { nextRetry, processDue } from '@/server/db/process-due'

export function sweepRefunds(deps: Deps) {
  return processDue(deps, deps.db.checkouts, 'refundAt', async ({ payments, updatedAt }) => {
    const unfinished = await Promise.all(
      payments.map(({ paymentId }) => syncRefund(deps, paymentId)),
    )
    return unfinished.includes(true) ? nextRetry(deps.now(), updatedAt) : null
  })
}
