import type { BookingSnapshot } from '@/domain/messages/mail'
import { coursePlaceOf } from '@/domain/courses/course'
import { isRefunding } from '@/domain/money/fee'
import { preferenceOf } from '@/domain/schedule/preference'
import type { StoredAppointment } from '@/server/db/documents'
import { openFeeRequest } from '@/domain/money/fee-request'
import { onlineFeeOf } from '@/server/db/online-fee'

export function snapshotOf(appointment: StoredAppointment): BookingSnapshot {
  const { _id, token, revision, reference, fullName, service, date, time, status } = appointment
  const fee = onlineFeeOf(appointment)
  const feeRequest =
    status === 'confirmed' && !appointment.arrivedAt && openFeeRequest(appointment, 'upcoming')
  return {
    ...{ id: _id.toHexString(), token, revision, reference, fullName, service, date, time },
    pendingReason: status === 'pending' ? (appointment.pendingReason ?? null) : null,
    payment: fee && { id: fee.id, amount: fee.amount, goingBack: isRefunding(fee.state) },
    ...(feeRequest && { feeRequest }),
    ...(appointment.freedAt && { freed: true }),
    ...(appointment.source === 'desk' && { byDesk: true }),
    ...(appointment.imported && { imported: true }),
    paidAtDesk: appointment.amountAtCentre ?? 0,
    minutes: appointment.minutes,
    ...(appointment.course && { course: coursePlaceOf(appointment) }),
    freeChangeHours: appointment.freeChangeHours,
    preference: appointment.practitioner ? preferenceOf(appointment) : null,
  }
}
