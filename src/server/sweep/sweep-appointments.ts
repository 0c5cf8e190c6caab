import { after, HOUR } from '@/domain/clinic-time'
import { PENDING_HOURS } from '@/domain/appointments/refund-rule'
import { reliesOnDesk } from '@/domain/appointments/untold'
import { applyChange } from '@/server/appointments/apply-change'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { queueMail } from '@/server/messages/queue-mail'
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
    const toldOfClosure = state === 'closed' && !!due.email
    const byHand = state === 'upcoming' && reliesOnDesk(due) && !due.untold
    await db.appointments.updateOne(
      { _id: due._id },
      {
        $set: {
          remindAt: null,
          ...(toldOfClosure && { toldOfClosure }),
          ...(byHand && { untold: 'reminder' }),
        },
      },
      { session },
    )
    if (due.email && (state === 'upcoming' || state === 'closed')) {
      const kind = state === 'closed' ? 'closed' : 'reminder'
      await queueMail(deps, session, due.email, { kind, booking: snapshotOf(due) })
    }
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
