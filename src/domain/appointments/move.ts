import { slotStart } from '@/domain/clinic-time'
import { isByName } from '@/domain/schedule/preference'
import type { Slot } from '@/domain/schedule/timetable'
import type { DeskVisit } from './desk'
import { isAwaited } from './visit-state'

export interface Destination extends Slot {
  /** Null lets the server choose. */
  practitioner: string | null
}

/** What a move by staff will do, for them to read first. It foretells `announceChange`. */
export function effectsOfMove(visit: DeskVisit, to: Destination, now: Date) {
  const moved = to.date !== visit.date || to.time !== visit.time
  const leavesNamed =
    isByName(visit.preference) && !!to.practitioner && to.practitioner !== visit.preference
  const willBeAwaited = now < slotStart(to) && !(visit.arrived && to.date === visit.date)
  return {
    changes: moved || to.practitioner !== visit.practitioner,
    moved,
    /** The patient asked for someone by name, and would see another. */
    leavesNamed,
    /** The patient is mailed, if they have an address. */
    isNews: moved
      ? isAwaited(visit.state) || willBeAwaited
      : leavesNamed && visit.state === 'upcoming',
  }
}
