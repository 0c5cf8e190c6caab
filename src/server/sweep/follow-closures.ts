import { clinicClock, slotStart } from '@/domain/clinic-time'
import { snapshotOf } from '@/server/messages/snapshot'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { notify } from '@/server/messages/notify'
import { readWholeCalendar } from '@/server/schedule/read-schedule'

/**
 * Records which visits to come are closed, so that they stay so once their time has passed. A patient
 * who was told of a closure that is then taken back gets a new confirmation.
 */
export async function followClosures(deps: Deps) {
  const { db } = deps
  const now = deps.now()
  const calendar = await readWholeCalendar(db)
  const visits = db.appointments.find(
    { status: 'confirmed', date: { $gte: clinicClock(now).date } },
    { projection: { searchKeys: 0, notes: 0 } },
  )
  for await (const visit of visits) {
    const state = calendar.stateOf(visit, now)
    const closed = state === 'closed'
    const unchanged = closed === !!visit.closedByClinic && (closed || !visit.toldOfClosure)
    if (unchanged || slotStart(visit) <= now) continue

    await inTransaction(db, async (session) => {
      const before = await db.appointments.findOneAndUpdate(
        { _id: visit._id, revision: visit.revision },
        { $set: { closedByClinic: closed, ...(!closed && { toldOfClosure: false }) } },
        { session },
      )
      if (before?.toldOfClosure && state === 'upcoming') {
        const mail = { kind: 'confirmed', booking: snapshotOf(before) } as const
        await notify(deps, session, before, mail)
      }
    })
  }
}
