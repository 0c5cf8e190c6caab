import { ObjectId } from 'mongodb'
import { refusals } from '@/domain/refusals'
import { applyChange } from '@/server/appointments/apply-change'
import type { Actor } from '@/server/audit/record-audit'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'

interface Told {
  id: string
  /** The news and the time that staff were shown, so that a later change stays on the list. */
  untold: string
  date: string
  time: string
}

/** Staff have passed the news on themselves. That call also reconfirms a visit that stands. */
export function markTold(deps: Deps, actor: Actor, { id, untold, date, time }: Told) {
  return inTransaction(deps.db, async (session) => {
    const before = await deps.db.appointments.findOne({ _id: new ObjectId(id) }, { session })
    if (!before) throw refusals.bookingNotFound()
    if (!before.untold) return
    if (before.untold !== untold || before.date !== date || before.time !== time)
      throw refusals.changedMeanwhile()
    const reconfirmedAt =
      before.reconfirmedAt ?? (before.status === 'confirmed' ? deps.now() : null)
    await applyChange(deps, session, {
      actor,
      before,
      after: { ...before, untold: null, reconfirmedAt },
    })
  })
}
