import type { Filter } from 'mongodb'
import { addDays, after, clinicClock, eachDay, HOUR } from '@/domain/clinic-time'
import { REMIND_AT, REMIND_GAP } from '@/domain/appointments/reminder'
import { PENDING_HOURS } from '@/domain/appointments/refund-rule'
import { applyChange } from '@/server/appointments/apply-change'
import type { StoredAppointment } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { notify } from '@/server/messages/notify'
import { snapshotOf } from '@/server/messages/snapshot'
import { readCalendar, readVisitState } from '@/server/schedule/read-schedule'

/** These need no lease: taking the item and acting on it are one transaction, with no third party in it. */
async function untilNoneLeft(deps: Deps, takeOne: Parameters<typeof inTransaction<boolean>>[1]) {
  while (await inTransaction(deps.db, takeOne));
}

const MOST_DAYS_AHEAD = 4

/** Nobody is at the desk on a closed day, so it gets the next open day's reminders beforehand. */
async function dueEarlyByHand({ db, now }: Deps): Promise<Filter<StoredAppointment>[]> {
  const { date: today, time } = clinicClock(now())
  if (time < REMIND_AT) return []
  const [tomorrow, last] = [addDays(today, 1), addDays(today, MOST_DAYS_AHEAD)]
  const { plan } = await readCalendar(db, today, last)
  const nextOpen = eachDay(tomorrow, last).find((date) => plan(date).times.length > 0)
  if (!nextOpen || nextOpen === tomorrow) return []
  const notJustNow = { $lte: after(now(), -REMIND_GAP) }
  return [
    {
      ...{ date: nextOpen, remindAt: { $ne: null }, createdAt: notJustNow },
      // An imported visit's `createdAt` is from the earlier site.
      $or: [{ imported: { $ne: true } }, { updatedAt: notJustNow }],
      ...{ email: { $in: [null, ''] }, byWhatsApp: { $ne: true }, untold: null },
    },
  ]
}

/** A patient whose time the clinic has closed is told so, in place of the reminder. */
export async function queueReminders(deps: Deps) {
  const { db, now } = deps
  const early = await dueEarlyByHand(deps)
  return untilNoneLeft(deps, async (session) => {
    const due = await db.appointments.findOne(
      { $or: [{ remindAt: { $lte: now() } }, ...early] },
      { session },
    )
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
