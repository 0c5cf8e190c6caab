import type { AppointmentStatus } from '@/domain/appointments/appointment'
import type { VisitState } from '@/domain/appointments/visit-state'
import { after, clinicClock, formatSlot, HOUR, slotStart } from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'

export const FEE_DEADLINES = ['no-deadline', '2h', '6h', '24h', '48h'] as const
/** How long from now the patient has to pay. */
export type FeeDeadline = (typeof FEE_DEADLINES)[number]

const hoursOf = (deadline: FeeDeadline) => (deadline === 'no-deadline' ? null : parseInt(deadline))

export function deadlineLabel(deadline: FeeDeadline) {
  const hours = hoursOf(deadline)
  return hours ? `To pay within ${hours} hours` : 'With no deadline'
}

export function payByOf(deadline: FeeDeadline, now: Date) {
  const hours = hoursOf(deadline)
  return hours ? after(now, hours * HOUR) : null
}

export const isBeforeVisit = (payBy: Date | null, visit: Slot) => !payBy || payBy < slotStart(visit)

/** The fee that staff have asked a patient to pay through their link. */
export interface FeeRequest {
  amount: number
  /** After this the time is freed. */
  payBy: Date | null
}

interface AskedVisit extends Slot {
  status: AppointmentStatus
  askedFee?: number | null
  payBy?: Date | string | null
  consultationFeePaid?: boolean | null
  amountAtCentre?: number | null
}

export const hasPaidSomething = ({ consultationFeePaid, amountAtCentre }: AskedVisit) =>
  !!consultationFeePaid || !!amountAtCentre

/** Null unless the patient should be shown Pay. Every screen, message and the sweep ask this. */
export function openFeeRequest(visit: AskedVisit, state: VisitState): FeeRequest | null {
  if (!visit.askedFee || state !== 'upcoming' || hasPaidSomething(visit)) return null
  const payBy = visit.payBy ? new Date(visit.payBy) : null
  // The visit may since have been moved to before its deadline.
  return { amount: visit.askedFee, payBy: isBeforeVisit(payBy, visit) ? payBy : null }
}

export const formatPayBy = (payBy: Date) => formatSlot(clinicClock(payBy))

/**
 * Whether a fee that arrives beside money at the desk still has a place. The desk may have given a
 * discount, so any sum but the exact rest of the price counts as covering the fee.
 */
export const leavesRoomFor = (
  fee: number,
  { amountAtCentre, pricePaise }: { amountAtCentre?: number | null; pricePaise?: number | null },
) => !amountAtCentre || amountAtCentre + fee === pricePaise
