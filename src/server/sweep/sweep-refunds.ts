import type { Deps } from '@/server/deps'
import { syncRefund } from '@/server/payments/sync-refund'
import { easeOff, workOff } from './work-off'

export function sweepRefunds(deps: Deps) {
  return workOff(deps, deps.db.checkouts, 'refundAt', async ({ payments, updatedAt }) => {
    const unfinished = await Promise.all(payments.map((entry) => syncRefund(deps, entry)))
    return unfinished.includes(true) ? easeOff(deps.now(), updatedAt) : null
  })
}
