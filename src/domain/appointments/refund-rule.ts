import { after, HOUR, slotStart } from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'
import type { VisitState } from './visit-state'

export const FREE_CHANGE_HOURS = 12

/** The last moment at which a patient may move or cancel, and have the fee back. */
export const freeChangeDeadline = (slot: Slot) => after(slotStart(slot), -FREE_CHANGE_HOURS * HOUR)

/** The deadline binds only a booking that the clinic can honour. */
export const patientMayChange = (slot: Slot, state: VisitState, now: Date) =>
  state === 'pending' ||
  state === 'closed' ||
  (state === 'upcoming' && now <= freeChangeDeadline(slot))

/** How long a patient who paid and has no seat may choose, before the fee is refunded. */
export const PENDING_HOURS = 48
