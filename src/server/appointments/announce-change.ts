import type { ClientSession } from 'mongodb'
import { ownsSeat } from '@/domain/appointments/appointment'
import { slotStart } from '@/domain/clinic-time'
import { reminderTime } from '@/domain/appointments/reminder'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { FRONT_DESK, queueMail } from '@/server/messages/queue-mail'
import { snapshotOf } from './snapshot'

type Before = Pick<StoredAppointment, 'status' | 'date' | 'time'> | null

function newsOf(before: Before, { status, date, time }: StoredAppointment) {
  if (status === 'pending') return before ? null : 'paid-without-seat'
  if (status === 'cancelled')
    return before?.status === 'confirmed' || before?.status === 'pending' ? 'cancelled' : null
  if (status !== 'confirmed') return null
  if (!before || !ownsSeat(before.status)) return 'confirmed'
  return before.date === date && before.time === time ? null : 'moved'
}

/** The mail and the reminder that follow from a new or changed appointment, whoever changed it. */
export async function announceChange(
  deps: Deps,
  session: ClientSession,
  before: Before,
  appointment: StoredAppointment,
  actor: Actor,
) {
  const news = newsOf(before, appointment)
  if (!news) return
  const { _id, email, status } = appointment
  const now = deps.now()
  await deps.db.appointments.updateOne(
    { _id },
    { $set: { remindAt: status === 'confirmed' ? reminderTime(appointment, now) : null } },
    { session },
  )

  const booking = snapshotOf(appointment)
  const byStaff = typeof actor !== 'string'
  // Staff also tidy up the past, which is no news to anyone.
  if (email && !(byStaff && slotStart(appointment) < now && before?.status !== 'pending'))
    await queueMail(deps, session, email, { kind: news, booking })
  if (byStaff) return

  await queueMail(deps, session, FRONT_DESK, { kind: 'staff-booking', change: news, booking })
  await recordAudit(deps, session, {
    actor,
    action: news,
    subject: 'appointments',
    documentId: booking.id,
    detail: `${booking.date} ${booking.time}`,
  })
}
