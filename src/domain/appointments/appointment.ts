export const APPOINTMENT_STATUSES = [
  'pending',
  'confirmed',
  'completed',
  'cancelled',
  'no-show',
] as const
export type AppointmentStatus = (typeof APPOINTMENT_STATUSES)[number]

export const ownsSeat = (status: AppointmentStatus) =>
  status === 'confirmed' || status === 'completed'

/** What a desk button's change depends on. Unlike the revision, it outlasts a mark or a payment. */
export const seenAs = ({ status, date, time }: Record<'status' | 'date' | 'time', string>) =>
  `${status} ${date} ${time}`

export const paidWithoutSeat = (reason?: string | null) =>
  `Payment successful but booking failed: ${reason ?? ''}`
