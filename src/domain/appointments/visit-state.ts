import { USUAL_MINUTES } from '@/domain/catalogue/service'
import { after, MINUTE, slotStart } from '@/domain/clinic-time'
import type { DayPlan, Slot } from '@/domain/schedule/timetable'
import type { AppointmentStatus } from './appointment'

export const VISIT_STATES = [
  'pending',
  'upcoming',
  'closed',
  'started',
  'past',
  'cancelled',
] as const
/** `pending` is paid but has no seat; `closed` is booked at a time that the clinic has since closed. */
export type VisitState = (typeof VISIT_STATES)[number]

/** How the day stood when staff overbooked a visit outside its hours. */
interface Overbooking {
  outsideHours?: boolean | null
  nearestSlot?: string | null
  duringClosure?: boolean | null
}

export type Timed = Slot & { minutes?: number | null }

export interface Visit extends Timed, Overbooking {
  status: AppointmentStatus
  arrivedAt?: Date | string | null
  /** The sweep saw it closed before it began. */
  closedByClinic?: boolean | null
  imported?: boolean | null
  pendingReason?: string | null
}

export const minutesOf = ({ minutes }: Pick<Timed, 'minutes'>) => minutes ?? USUAL_MINUTES

export const slotEnd = (visit: Timed) => after(slotStart(visit), minutesOf(visit) * MINUTE)

export function describeOverbooking(slot: Slot, plan: DayPlan): Required<Overbooking> {
  const outsideHours = !plan.isOpenAt(slot.time)
  const distance = (time: string) =>
    Math.abs(slotStart({ date: slot.date, time }).getTime() - slotStart(slot).getTime())
  const [nearest = null] = plan.times.toSorted((a, b) => distance(a) - distance(b))
  return {
    outsideHours,
    nearestSlot: outsideHours ? nearest : null,
    duringClosure: plan.closure,
  }
}

/** A visit outside the hours is closed by a new closure, or when the hours next to it go. */
function isClosed({ time, outsideHours, nearestSlot, duringClosure }: Visit, plan: DayPlan) {
  if (!outsideHours) return !plan.isOpenAt(time)
  return plan.closure ? !duringClosure : !!nearestSlot && !plan.isOpenAt(nearestSlot)
}

/** Every screen and message asks this, and none works it out for itself. */
export function visitState(visit: Visit, plan: DayPlan, now: Date): VisitState {
  // It was left pending on the earlier site, and was over before it was imported.
  if (visit.status === 'pending' && visit.imported && !visit.pendingReason) return 'past'
  if (visit.status === 'pending' || visit.status === 'cancelled') return visit.status
  if (visit.status !== 'confirmed') return 'past'

  const start = slotStart(visit)
  // Today's hours say nothing of a time that has come: closing at noon does not undo the morning.
  const closed = now < start ? isClosed(visit, plan) : visit.closedByClinic
  if (closed && !visit.arrivedAt) return 'closed'
  if (now >= slotEnd(visit)) return 'past'
  return visit.arrivedAt || now >= start ? 'started' : 'upcoming'
}

/** The patient is still waiting for this visit, or for another time in its place. */
export const isAwaited = (state: VisitState) =>
  state === 'upcoming' || state === 'closed' || state === 'pending'
