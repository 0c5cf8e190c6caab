import type { ClinicView } from '@/domain/clinic'
import { conflictsOf, type Conflict } from '@/domain/schedule/conflicts'
import { assignedLoad, occupiedSpan, pencilledLoad, whoCanTake } from '@/domain/schedule/fit'
import { isByName } from '@/domain/schedule/preference'
import { coveredBy, overlapsAny } from '@/domain/schedule/spans'
import type { StoredAppointment } from '@/server/db/documents'
import { dayOf, seatedAs, type Diary } from '@/server/schedule/diary'
import { toDeskAppointment } from '@/server/desk/to-desk-appointment'

const WHY: Record<Conflict, (name: string) => string> = {
  retired: (name) => `${name} has retired`,
  leave: (name) => `${name} is on leave`,
  'off-duty': (name) => `${name} no longer works at this time`,
  'not-offered': (name) => `${name} no longer offers this service`,
  'not-asked-for': (name) => `${name} is not whom the patient asked for`,
  blocked: () => 'This time is now blocked',
}

/** Those of a day's seated visits that can no longer go ahead as they are booked. */
export function reviewDay(
  diary: Diary,
  clinic: ClinicView,
  now: Date,
  date: string,
  visits: StoredAppointment[],
) {
  const seats = visits.map((visit) => ({
    ...seatedAs(diary, visit),
    visit,
    state: diary.stateOf(visit, now),
  }))
  type Seat = (typeof seats)[number]
  const day = dayOf(diary, date, diary.plan(date).seatsPerSlot, seats)
  const [load, pencilled] = [assignedLoad(day), pencilledLoad(day)]
  const awaited = seats.filter(({ state }) => state === 'upcoming')
  const forDesk = ({ visit, state }: Seat) => toDeskAppointment(visit, state, clinic)

  function withCandidates(seat: Seat) {
    const blocked = conflictsOf(day, { ...seat, practitioner: null }).length > 0
    // Another can take the place of one who was asked for by name, if the patient agrees.
    const preference = isByName(seat.preference) ? null : seat.preference
    const free = blocked ? [] : whoCanTake(load, seat.time, { ...seat, preference })
    return { ...forDesk(seat), candidates: free.map(({ id, name, sex }) => ({ id, name, sex })) }
  }

  const reasonFor = (seat: Seat) => {
    const conflict = conflictsOf(day, seat).find((each) => !seat.visit.overridden?.includes(each))
    const theirs = diary.practitioners.find(({ id }) => id === seat.practitioner)
    return conflict && WHY[conflict](theirs?.name ?? '')
  }
  const withinSeats = awaited.filter(({ visit }) => !visit.overbooked)
  const spanOf = (seat: Seat) => occupiedSpan(seat.time, seat)
  const overfull = coveredBy(withinSeats.map(spanOf), day.rooms + 1)

  return {
    closedOn: seats.filter(({ state }) => state === 'closed').map(forDesk),
    crowded: withinSeats.filter((seat) => overlapsAny(overfull, spanOf(seat))).map(forDesk),
    uncovered: awaited.flatMap((seat) => {
      const reason = reasonFor(seat)
      return reason ? { ...withCandidates(seat), reason } : []
    }),
    unassigned: awaited
      .filter((seat) => load.staffed && !seat.practitioner && !reasonFor(seat))
      .map((seat) => ({
        ...withCandidates(seat),
        suggested: pencilled.suggested.get(seat)?.id ?? null,
      })),
  }
}
