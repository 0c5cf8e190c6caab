import { after, HOUR, slotStart } from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'

export const FREE_CHANGE_HOURS = 12

/** The last moment at which a patient may move or cancel, and have the fee back. */
export const freeChangeDeadline = (slot: Slot) => after(slotStart(slot), -FREE_CHANGE_HOURS * HOUR)

/** How long a patient who paid and has no seat may choose, before the fee is refunded. */
export const PENDING_HOURS = 48
