import type { Day, Seated } from './fit'
import { leaveOn, offDutyOn, offers } from './practitioner'
import { suits } from './preference'
import { overlapsAny, spanFrom } from './spans'

export const CONFLICTS = [
  'retired',
  'leave',
  'off-duty',
  'not-offered',
  'not-asked-for',
  'blocked',
] as const
export type Conflict = (typeof CONFLICTS)[number]

/** What now stands against a booked visit, other than the clinic's hours and its rooms. */
export function conflictsOf(
  { date, practitioners, blocks }: Pick<Day, 'date' | 'practitioners' | 'blocks'>,
  seat: Seated,
): Conflict[] {
  const visit = spanFrom(seat.time, seat.minutes)
  const theirs = practitioners.find(({ id }) => id === seat.practitioner)
  const holds: Record<Conflict, boolean | undefined> = {
    retired: theirs?.retired,
    leave: theirs && overlapsAny(leaveOn(theirs, date), visit),
    'off-duty': theirs && !theirs.retired && overlapsAny(offDutyOn(theirs, date), visit),
    'not-offered': theirs && !offers(theirs, seat.serviceId),
    'not-asked-for': theirs && !suits(theirs, seat.preference),
    blocked: overlapsAny(
      blocks.filter(({ practitioner }) => !practitioner || practitioner === seat.practitioner),
      visit,
    ),
  }
  return CONFLICTS.filter((conflict) => holds[conflict])
}
