import type { AppointmentView } from '@/domain/booking/booking-view'
import type { StoredAppointment } from '@/server/db/documents'

/** What a patient may see of an appointment. The notes stay behind: a family shares links and addresses. */
export function toAppointmentView(appointment: StoredAppointment): AppointmentView {
  const {
    status,
    reference,
    fullName,
    service,
    date,
    time,
    paymentId,
    consultationFeeAmount,
    feeState,
  } = appointment
  return {
    ...{ status, reference, fullName, service, date, time },
    pendingReason: status === 'pending' ? (appointment.pendingReason ?? null) : null,
    payment:
      paymentId && consultationFeeAmount && feeState
        ? {
            id: paymentId,
            amount: consultationFeeAmount,
            refunded: appointment.refundedAmount ?? 0,
            state: feeState,
            paidAt: appointment.createdAt,
          }
        : null,
  }
}
