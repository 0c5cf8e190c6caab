import { ObjectId } from 'mongodb'
import { getsMessages } from '@/domain/appointments/untold'
import { isAwaited } from '@/domain/appointments/visit-state'
import { refusals } from '@/domain/refusals'
import { mailKindFor } from '@/server/appointments/announce-change'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { notify } from '@/server/messages/notify'
import { BY_MAIL } from '@/server/messages/queue-mail'
import { snapshotOf } from '@/server/messages/snapshot'
import { readVisitState } from '@/server/schedule/read-schedule'

/** By the channels that the appointment has now. It replaces this appointment's mail that could not be sent. */
export function resendConfirmation(deps: Deps, actor: Actor, id: string) {
  const { db } = deps
  return inTransaction(db, async (session) => {
    const appointment = await db.appointments.findOne({ _id: new ObjectId(id) }, { session })
    const state = appointment && (await readVisitState(deps, appointment))
    if (!appointment || !state || !isAwaited(state)) throw refusals.nothingToResend()
    if (!getsMessages(appointment)) throw refusals.noAddress()

    const kind = mailKindFor(state)
    // It is about other visits too, so it is tried again and not replaced.
    await db.outbox.updateMany(
      { appointment: appointment._id, kind: 'series', status: 'failed', ...BY_MAIL },
      { $set: { status: 'waiting', problem: null, sendAt: deps.now() } },
      { session },
    )
    await db.outbox.deleteMany(
      {
        appointment: appointment._id,
        $or: [
          { status: 'failed', ...BY_MAIL },
          { status: 'waiting', kind },
        ],
      },
      { session },
    )
    if (state === 'closed') {
      const told = { $set: { toldOfClosure: true } }
      await db.appointments.updateOne({ _id: appointment._id }, told, { session })
    }
    await notify(deps, session, appointment, {
      kind,
      booking: snapshotOf(appointment),
    })
    await recordAudit(deps, session, {
      actor,
      action: 'resent the confirmation',
      subject: 'appointments',
      documentId: id,
    })
  })
}
