import { after, HOUR } from '@/domain/clinic-time'
import { PENDING_HOURS } from '@/domain/appointments/refund-rule'
import { applyChange } from '@/server/appointments/apply-change'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { notify } from '@/server/messages/notify'
import { snapshotOf } from '@/server/messages/snapshot'
import { readVisitState } from '@/server/schedule/read-schedule'

/** These need no lease: taking the item and acting on it are one transaction, with no third party in it. */
async function untilNoneLeft(deps: Deps, takeOne: Parameters<typeof inTransaction<boolean>>[1]) {
  while (await inTransaction(deps.db, takeOne));
}

/** A patient whose time the clinic has closed is told so, in place of the reminder. */
export function queueReminders(deps: Deps) {
  const { db, now } = deps
  return untilNoneLeft(deps, async (session) => {
    const due = await db.appointments.findOne({ remindAt: { $lte: now() } }, { session })
    if (!due) return false
    const state = await readVisitState(deps, due)
    const booking = snapshotOf(due)
    // A visit with news to pass on is under To call already.
    if (state === 'upcoming')
      await notify(deps, session, due, { kind: 'reminder', booking }, { byHand: !due.untold })
    const toldOfClosure =
      state === 'closed' && (await notify(deps, session, due, { kind: 'closed', booking }))
    await db.appointments.updateOne(
      { _id: due._id },
      { $set: { remindAt: null, ...(toldOfClosure && { toldOfClosure }) } },
      { session },
    )
    return true
  })
}

export function refundUnansweredPending(deps: Deps) {
  return untilNoneLeft(deps, async (session) => {
    const due = await deps.db.appointments.findOne(
      {
        status: 'pending',
        imported: { $ne: true },
        createdAt: { $lte: after(deps.now(), -PENDING_HOURS * HOUR) },
      },
      { session },
    )
    if (!due) return false
    await applyChange(deps, session, {
      actor: 'system',
      before: due,
      after: { ...due, status: 'cancelled' },
      feeChoice: 'refund',
    })
    return true
  })
}
