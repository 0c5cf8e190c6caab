import type { BookingSnapshot } from '@/domain/messages/mail'
import { isRefunding } from '@/domain/money/fee'
import type { StoredAppointment } from '@/server/db/documents'
import { toAppointmentView } from './to-appointment-view'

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
      goingBack: isRefunding(payment.state),
    },
  }
}
