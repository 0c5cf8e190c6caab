import { ownsSeat, type AppointmentStatus } from './appointment'
import { describeBalance } from '@/domain/money/bill-view'
import { describePlace, type CoursePlace } from '@/domain/courses/course'
import { amountHeld, FEE_STATES, isRefunding, type FeeState } from '@/domain/money/fee'
import type { FeeRequest } from '@/domain/money/fee-request'
import { clinicClock, formatShortDay, formatTime } from '@/domain/clinic-time'
import { formatPaise, sum } from '@/domain/money/paise'
import type { Preference } from '@/domain/schedule/preference'
import type { ScreeningState } from '@/domain/screening/state'
import type { Untold } from './untold'
import type { VisitState } from './visit-state'

/** An appointment as the front desk's rows and buttons need it. */
export interface DeskVisit {
  id: string
  reference: string
  /** The id of their record. */
  patient: string | null
  /** Set by `withAlerts`, which looks up a whole screen's at once. */
  alert?: string | null
  fullName: string
  phone: string
  email: string | null
  /** They agreed to WhatsApp messages, and have not stopped them. */
  byWhatsApp: boolean
  service: string
  date: string
  time: string
  minutes: number
  notes: string | null
  /** The id of the one who takes it. */
  practitioner: string | null
  preference: Preference
  /** Who takes it and whom the patient asked for, in words. */
  withWhom: string | null
  course: CoursePlace | null
  status: AppointmentStatus
  state: VisitState
  reconfirmed: boolean
  arrived: boolean
  fee: { paymentId: string; amount: number; refunded: number; state: FeeState } | null
  /** Paid on the earlier site by its own word alone. The amount is 0 if it gave none. */
  uncheckedFee?: { amount: number }
  /** When the practitioner wants to see them next. */
  comeAgainWeeks?: number
  /** It came from the earlier site. */
  imported?: boolean
  /** Staff have asked for the fee, and it can be paid. */
  feeRequest: FeeRequest | null
  askedAt: Date | null
  /** It was cancelled because that fee had not come by its deadline. */
  freed: boolean
  /** The sum of its desk payments. */
  paidAtDesk: number
  /** These three are set by `readBilling`, for those who handle money. */
  bill?: { id: string; number: string; balancePaise: number }
  /** The patient's other bills that have a balance. */
  owed?: { id: string; number: string; balancePaise: number; forCourse: boolean }[]
  /** The clinic issues bills, so taking payment starts with one. */
  billFirst?: boolean
  /** The phone was corrected, and no mail could bring the patient the new link. */
  needsNewLink: boolean
  /** News that staff have yet to pass on. */
  untold: Untold | null
}

export interface DeskAppointment extends DeskVisit {
  /** WhatsApp links with the message written out. Only an upcoming visit has a reminder. */
  whatsApp: { message: string; reminder: string | null; link: string }
  /** What the clinic would ask for now. */
  feePaise: number
}

/** The diary shows hundreds, so it makes a visit's WhatsApp links only when that one is opened. */
export interface DiaryVisit extends DeskVisit {
  token: string
  cleaningMinutes: number
  pricePaise: number | null
  screening: ScreeningState | null
  /** The id of its patient's course that could cover it. */
  openCourse: string | null
}

/** The others are listed beside the diary, and take no place in it. */
export const takesPlace = ({ status, state }: DeskVisit) => ownsSeat(status) && state !== 'closed'

const isFeeDue = (visit: DeskVisit) =>
  takesPlace(visit) &&
  !visit.course?.visit &&
  !visit.paidAtDesk &&
  !visit.uncheckedFee &&
  (!visit.fee || isRefunding(visit.fee.state))

function describeDue({ feeRequest }: DeskVisit) {
  if (!feeRequest) return 'Fee due'
  const asked = `${formatPaise(feeRequest.amount)} asked for`
  if (!feeRequest.payBy) return asked
  const { date, time } = clinicClock(feeRequest.payBy)
  return `${asked}, until ${formatShortDay(date)}, ${formatTime(time)}`
}

export const owedInAll = ({ owed = [] }: DeskVisit) =>
  sum(owed.map(({ balancePaise }) => balancePaise))

export function describeMoney(visit: DeskVisit & { openCourse?: string | null }) {
  const { fee, paidAtDesk, bill, owed, uncheckedFee } = visit
  const where = owed?.every(({ forCourse }) => forCourse) ? 'a course' : 'other bills'
  const owes = owed && `Owes ${formatPaise(owedInAll(visit))} on ${where}`
  const course = visit.openCourse
    ? 'Has course visits left'
    : visit.course && describePlace(visit.course)
  const unchecked =
    uncheckedFee &&
    `${uncheckedFee.amount ? formatPaise(uncheckedFee.amount) : 'Fee'} paid on the earlier site, not checked with Razorpay`
  if (bill)
    return [course, describeBalance(bill.balancePaise), unchecked, owes].filter(Boolean).join(' · ')
  const online =
    fee &&
    (fee.state === 'booked'
      ? `${formatPaise(amountHeld(fee))} paid online`
      : `${formatPaise(fee.amount)}: ${FEE_STATES[fee.state].toLowerCase()}`)
  const atDesk = paidAtDesk > 0 && `${formatPaise(paidAtDesk)} paid at the desk`
  const freed = visit.freed && 'Freed: the fee was not paid in time'
  return [course, owes, freed, online, unchecked, atDesk, isFeeDue(visit) && describeDue(visit)]
    .filter(Boolean)
    .join(' · ')
}

/** Nobody arrives for a later day's visit. One who was marked so can still be unmarked. */
export const canArrive = ({ date, arrived }: DeskVisit, today: string) => arrived || date <= today

/** What the desk does next. Without bills any desk payment counts as paid, since the desk may give a discount. */
export function nextStepOf(visit: DiaryVisit, today: string) {
  const { status, arrived, paidAtDesk, pricePaise, fee } = visit
  if (!takesPlace(visit)) return null
  const { bill, billFirst } = visit
  if (bill && status === 'completed') return bill.balancePaise > 0 ? 'pay' : null
  if (bill && arrived) return bill.balancePaise > 0 ? 'pay' : 'complete'
  // A practitioner completes a visit before the patient is back at the desk. Earlier days are settled.
  const isOpen = status !== 'completed' || visit.date >= today
  const isShort = isOpen && amountHeld(fee) + paidAtDesk < (pricePaise ?? 0)
  const isAdvance = billFirst && isShort
  const isPaid =
    !!visit.course?.visit ||
    (paidAtDesk > 0 && !isAdvance) ||
    (pricePaise !== null && amountHeld(fee) >= pricePaise)
  if (status === 'completed')
    return !isPaid && (billFirst || isShort || isFeeDue(visit)) ? 'pay' : null
  if (!arrived) return 'arrive'
  return isPaid ? 'complete' : 'pay'
}
