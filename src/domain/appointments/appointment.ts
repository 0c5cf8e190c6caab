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

/** The same for a change that also depends on who has the visit. */
export const seenWith = (visit: Parameters<typeof seenAs>[0], practitioner?: string | null) =>
  `${seenAs(visit)} ${practitioner ?? 'unassigned'}`

export const paidWithoutSeat = (reason?: string | null) =>
  `Payment successful but booking failed: ${reason ?? ''}`
