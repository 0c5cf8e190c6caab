export const APPOINTMENT_STATUSES = [
  'pending',
  'confirmed',
  'completed',
  'cancelled',
  'no-show',
] as const
export type AppointmentStatus = (typeof APPOINTMENT_STATUSES)[number]

export const ownsSeat = (status: AppointmentStatus) =>
  status !== 'pending' && status !== 'cancelled'

export const paidWithoutSeat = (reason?: string | null) =>
  `Payment successful but booking failed: ${reason ?? ''}`
