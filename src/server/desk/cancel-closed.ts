import { ObjectId } from 'mongodb'
import { getsMessages } from '@/domain/appointments/untold'
import { applyChange } from '@/server/appointments/apply-change'
import type { Actor } from '@/server/audit/record-audit'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { readVisitState } from '@/server/schedule/read-schedule'

/**
 * Cancels, refunds and tells those of these visits that are still at a closed time, each in a
 * transaction of its own. One who gets no messages is left for a call. Counts what it did.
 */
export async function cancelClosed(deps: Deps, actor: Actor, ids: string[]) {
  const counts = { cancelled: 0, refunds: 0, skipped: 0 }
  for (const id of ids) {
    const outcome = await inTransaction(deps.db, async (session) => {
      const before = await deps.db.appointments.findOne({ _id: new ObjectId(id) }, { session })
      if (!before || !getsMessages(before) || (await readVisitState(deps, before)) !== 'closed')
        return null
      const after = await applyChange(deps, session, {
        actor,
        before,
        after: { ...before, status: 'cancelled' },
        feeChoice: 'refund',
      })
      return { refunded: after.feeState !== before.feeState }
    })
    counts[outcome ? 'cancelled' : 'skipped']++
    if (outcome?.refunded) counts.refunds++
  }
  return counts
}
