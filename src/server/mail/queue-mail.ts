import { ObjectId, type ClientSession } from 'mongodb'
import { isGoingBack } from '@/domain/fee'
import type { BookingSnapshot, Mail } from '@/domain/mail'
import { toAppointmentView } from '@/server/booking/to-appointment-view'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

/** Addresses that are looked up when the mail is sent. */
export const FRONT_DESK = 'front desk'
export const SUPER_ADMINS = 'super admins'

/** Pass the session of the mail's cause: then there is never one without the other. */
export async function queueMail(
  { db, now }: Deps,
  session: ClientSession | undefined,
  to: string,
  mail: Mail,
) {
  const appointment = 'booking' in mail ? new ObjectId(mail.booking.id) : undefined
  await db.outbox.insertOne(
    {
      _id: new ObjectId(),
      to,
      kind: mail.kind,
      mail,
      ...(appointment && { appointment }),
      status: 'waiting',
      sendAt: now(),
      createdAt: now(),
      updatedAt: now(),
    },
    { session },
  )
}

export function snapshotOf(appointment: StoredAppointment): BookingSnapshot {
  const { reference, fullName, service, date, time, pendingReason, payment } =
    toAppointmentView(appointment)
  return {
    ...{
      id: appointment._id.toHexString(),
      token: appointment.token,
      revision: appointment.revision,
    },
    ...{ reference, fullName, service, date, time, pendingReason },
    payment: payment && {
      id: payment.id,
      amount: payment.amount,
      goingBack: isGoingBack(payment.state),
    },
  }
}
