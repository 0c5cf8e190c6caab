import type { StoredAppointment } from './documents'

export function onlineFeeOf(appointment: StoredAppointment) {
  const { paymentId: id, consultationFeeAmount: amount, feeState: state } = appointment
  if (!id || !amount || !state) return null
  // A refund also returns Razorpay's charge, where the patient paid it.
  const refunded = Math.min(amount, appointment.refundedAmount ?? 0)
  return { id, amount, refunded, state, paidAt: appointment.feePaidAt ?? appointment.createdAt }
}
