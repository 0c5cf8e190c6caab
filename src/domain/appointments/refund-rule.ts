import { after, HOUR, slotStart } from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'
import type { VisitState } from './visit-state'

/** Until the owner sets another, and for a booking from before they could. */
export const USUAL_FREE_CHANGE_HOURS = 12

/** Asking for a day's notice makes sense only while the deadline is later than that. */
export const courtesyHours = (freeChangeHours: number) => (freeChangeHours < 24 ? 24 : null)

type Sold = Slot & { freeChangeHours?: number | null }

/** A booking keeps the deadline that it was sold with. */
export const freeChangeHoursOf = (booking: Sold) =>
  booking.freeChangeHours ?? USUAL_FREE_CHANGE_HOURS

/** The last moment at which a patient may move or cancel, and have the fee back. */
export const freeChangeDeadline = (booking: Sold) =>
  after(slotStart(booking), -freeChangeHoursOf(booking) * HOUR)

/** The deadline binds only a booking that the clinic can honour. */
export const patientMayChange = (booking: Sold, state: VisitState, now: Date) =>
  state === 'pending' ||
  state === 'closed' ||
  (state === 'upcoming' && now <= freeChangeDeadline(booking))

/** How long a patient who paid and has no seat may choose, before the fee is refunded. */
export const PENDING_HOURS = 48
