import { ObjectId } from 'mongodb'
import { isRefusal } from '@/domain/errors'
import { applyChange } from '@/server/appointments/apply-change'
import type { Actor } from '@/server/audit/record-audit'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'

/** Gives each visit that is still unassigned its practitioner, in a transaction of its own. Counts what it did. */
export async function assignPractitioners(
  deps: Deps,
  actor: Actor,
  { visits }: { visits: { id: string; practitioner: string }[] },
) {
  const counts = { assigned: 0, skipped: 0 }
  for (const { id, practitioner } of visits) {
    const assigned = await inTransaction(deps.db, async (session) => {
      const before = await deps.db.appointments.findOne({ _id: new ObjectId(id) }, { session })
      if (before?.status !== 'confirmed' || before.practitioner) return null
      const after = { ...before, practitioner: new ObjectId(practitioner) }
      return applyChange(deps, session, { actor, before, after })
    }).catch((error: unknown) => {
      if (!isRefusal(error)) throw error
    })
    counts[assigned ? 'assigned' : 'skipped']++
  }
  return counts
}
