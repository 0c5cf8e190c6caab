import { ObjectId } from 'mongodb'
import { Refusal } from '@/domain/errors'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { queueMail } from '@/server/messages/queue-mail'
import { snapshotOf } from '@/server/appointments/snapshot'

/** To the address that the appointment has now. It replaces this appointment's mail that could not be sent. */
export function resendConfirmation(deps: Deps, actor: Actor, id: string) {
  const { db } = deps
  return inTransaction(db, async (session) => {
    const appointment = await db.appointments.findOne({ _id: new ObjectId(id) }, { session })
    if (appointment?.status !== 'confirmed' && appointment?.status !== 'pending')
      throw new Refusal(
        'BAD_REQUEST',
        'Only an appointment that is still to come has a confirmation.',
      )
    if (!appointment.email) throw new Refusal('BAD_REQUEST', 'Save an e-mail address first.')

    await db.outbox.deleteMany({ appointment: appointment._id, status: 'failed' }, { session })
    await queueMail(deps, session, appointment.email, {
      kind: appointment.status === 'pending' ? 'paid-without-seat' : 'confirmed',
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
