import { after, HOUR } from '@/domain/clinic-time'
import { PENDING_HOURS } from '@/domain/appointments/refund-rule'
import { saveChange } from '@/server/appointments/save-change'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { queueMail } from '@/server/messages/queue-mail'
import { snapshotOf } from '@/server/appointments/snapshot'

/** These need no lease: taking the item and acting on it are one transaction, with no third party in it. */
async function untilNoneLeft(deps: Deps, takeOne: Parameters<typeof inTransaction<boolean>>[1]) {
  while (await inTransaction(deps.db, takeOne));
}

export function queueReminders(deps: Deps) {
  return untilNoneLeft(deps, async (session) => {
    const due = await deps.db.appointments.findOneAndUpdate(
      { remindAt: { $lte: deps.now() } },
      { $set: { remindAt: null } },
      { session },
    )
    if (due?.email && due.status === 'confirmed')
      await queueMail(deps, session, due.email, { kind: 'reminder', booking: snapshotOf(due) })
    return !!due
  })
}

export function refundUnansweredPending(deps: Deps) {
  return untilNoneLeft(deps, async (session) => {
    const due = await deps.db.appointments.findOne(
      { status: 'pending', createdAt: { $lte: after(deps.now(), -PENDING_HOURS * HOUR) } },
      { session },
    )
    if (due) await saveChange(deps, session, due, { status: 'cancelled' }, 'system')
    return !!due
  })
}
