// Whether a visit fits among a day's others, and who takes it. `planDay` answers for the opening hours.
import { leaveOn, offDutyOn, offers, type Practitioner } from './practitioner'
import { isByName, suits, type Preference } from './preference'
import { coveredBy, overlapsAny, spanFrom, type Span } from './spans'

export interface Need {
  minutes: number
  /** After the visit. It keeps the room and the practitioner, and may run past their hours. */
  cleaningMinutes: number
  serviceId: string | null
  preference: Preference
}

/** A visit or a hold. Its service and preference matter only while it has no practitioner. */
export interface Seated extends Need {
  time: string
  practitioner: string | null
}

/** Time that staff have blocked: one practitioner's or, with null, the whole clinic's. */
interface Block extends Span {
  practitioner: string | null
}

export interface Day<Seat extends Seated = Seated> {
  date: string
  rooms: number
  /** Retired ones too. */
  practitioners: Practitioner[]
  blocks: Block[]
  seats: Seat[]
}

interface Column {
  practitioner: Practitioner
  away: Span[]
  busy: Span[]
}

/** A day, arranged so that each start is quick to check. */
export interface Load {
  blocked: Span[]
  full: Span[]
  columns: Column[]
  /** Without a practitioner in service, the rooms alone decide. */
  staffed: boolean
}

export type Objection = 'not-asked-for' | 'not-offered' | 'away' | 'busy'
export type Obstacle = 'blocked' | 'full' | 'nobody'

const visitSpan = (time: string, { minutes }: Need) => spanFrom(time, minutes)
export const occupiedSpan = (time: string, need: Pick<Need, 'minutes' | 'cleaningMinutes'>) =>
  spanFrom(time, need.minutes + need.cleaningMinutes)

function objectionTo(column: Column, need: Need, visit: Span, occupied: Span): Objection | null {
  if (!suits(column.practitioner, need.preference)) return 'not-asked-for'
  if (!offers(column.practitioner, need.serviceId)) return 'not-offered'
  if (overlapsAny(column.away, visit)) return 'away'
  return overlapsAny(column.busy, occupied) ? 'busy' : null
}

const objectionAt = (column: Column, time: string, need: Need) =>
  objectionTo(column, need, visitSpan(time, need), occupiedSpan(time, need))

/** How many services nobody else who is free could give in their place. */
function irreplaceable({ services }: Practitioner, others: Practitioner[]) {
  if (others.some((other) => other.services.length === 0)) return 0
  if (services.length === 0) return Number.MAX_SAFE_INTEGER
  return services.filter((id) => !others.some((other) => offers(other, id))).length
}

/**
 * Who could take the visit. First the easiest to replace; on a tie a man, which keeps a woman free
 * for those who ask for one; then whoever has had fewer visits that day.
 */
export function whoCanTake({ columns }: Load, time: string, need: Need) {
  const anything = { ...need, serviceId: null, preference: null }
  const free = columns.filter((column) => !objectionAt(column, time, anything))
  const cost = (column: Column) =>
    irreplaceable(
      column.practitioner,
      free.flatMap((other) => (other === column ? [] : other.practitioner)),
    )
  const isWoman = ({ practitioner }: Column) => Number(practitioner.sex === 'woman')
  return free
    .filter((column) => !objectionAt(column, time, need))
    .sort((a, b) => cost(a) - cost(b) || isWoman(a) - isWoman(b) || a.busy.length - b.busy.length)
    .map(({ practitioner }) => practitioner)
}

/** The day as it is assigned. A seat with no practitioner takes only its room. */
export function assignedLoad({ date, rooms, practitioners, blocks, seats }: Day): Load {
  const spanOf = (seat: Seated) => occupiedSpan(seat.time, seat)
  const blocksOf = (id: string | null) => blocks.filter(({ practitioner }) => practitioner === id)
  return {
    blocked: blocksOf(null),
    full: coveredBy(seats.map(spanOf), rooms),
    columns: practitioners.map((each) => ({
      practitioner: each,
      away: [...offDutyOn(each, date), ...leaveOn(each, date), ...blocksOf(each.id)],
      busy: seats.filter(({ practitioner }) => practitioner === each.id).map(spanOf),
    })),
    staffed: practitioners.some(({ retired }) => !retired),
  }
}

/**
 * The day with each unassigned seat pencilled in, so that a new visit cannot take the practitioner
 * whom it will need. `suggested` has those for whom someone was free.
 */
export function pencilledLoad<Seat extends Seated>(day: Day<Seat>) {
  const load = assignedLoad(day)
  const suggested = new Map<Seat, Practitioner>()
  const unassigned = (load.staffed ? day.seats : [])
    .filter(({ practitioner }) => !practitioner)
    .sort((a, b) => Number(!a.preference) - Number(!b.preference) || a.time.localeCompare(b.time))

  for (const seat of unassigned) {
    const [first] = whoCanTake(load, seat.time, seat)
    if (first) suggested.set(seat, first)
    // If nobody can take it as things stand, nobody is sold meanwhile.
    for (const { practitioner, busy } of load.columns)
      if (!first || practitioner === first) busy.push(occupiedSpan(seat.time, seat))
  }
  return { ...load, suggested }
}

/** One who is asked for by name is needed even when the whole team has retired. */
const needsPractitioner = ({ staffed }: Load, { preference }: Need) =>
  staffed || isByName(preference)

/** Why the visit cannot start then, or null if it can. */
export function obstacleTo(load: Load, time: string, need: Need): Obstacle | null {
  const [visit, occupied] = [visitSpan(time, need), occupiedSpan(time, need)]
  if (overlapsAny(load.blocked, visit)) return 'blocked'
  if (overlapsAny(load.full, occupied)) return 'full'
  return needsPractitioner(load, need) &&
    load.columns.every((each) => objectionTo(each, need, visit, occupied))
    ? 'nobody'
    : null
}

/** Whether someone who could give the visit is at work then, busy or not. */
export const isStaffedAt = (load: Load, time: string, need: Need) =>
  !needsPractitioner(load, need) ||
  load.columns.some((column) => (objectionAt(column, time, need) ?? 'busy') === 'busy')

/** Why this practitioner cannot take the visit. Staff can `insist`, but not on two visits at once. */
export function objectionOf(
  { columns }: Load,
  id: string,
  time: string,
  need: Need,
  { insist = false } = {},
) {
  const column = columns.find(({ practitioner }) => practitioner.id === id)
  if (!column) return 'away'
  return insist
    ? objectionAt({ ...column, away: [] }, time, { ...need, serviceId: null })
    : objectionAt(column, time, need)
}
