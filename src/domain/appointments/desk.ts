import { ownsSeat, type AppointmentStatus } from './appointment'
import { amountHeld, FEE_STATES, isRefunding, type FeeState } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'
import type { Preference } from '@/domain/schedule/preference'
import type { ScreeningState } from '@/domain/screening/state'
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
  status: AppointmentStatus
  state: VisitState
  reconfirmed: boolean
  arrived: boolean
  fee: { paymentId: string; amount: number; refunded: number; state: FeeState } | null
  /** The sum of its desk payments. */
  paidAtDesk: number
  /** The phone was corrected, and no mail could bring the patient the new link. */
  needsNewLink: boolean
}

export interface DeskAppointment extends DeskVisit {
  /** WhatsApp links with the message written out. Only an upcoming visit has a reminder. */
  whatsApp: { message: string; reminder: string | null }
}

/** The diary shows hundreds, so it makes a visit's WhatsApp links only when that one is opened. */
export interface DiaryVisit extends DeskVisit {
  token: string
  cleaningMinutes: number
  pricePaise: number | null
  screening: ScreeningState | null
}

/** The others are listed beside the diary, and take no place in it. */
export const takesPlace = ({ status, state }: DeskVisit) => ownsSeat(status) && state !== 'closed'

const isFeeDue = (visit: DeskVisit) =>
  takesPlace(visit) && !visit.paidAtDesk && (!visit.fee || isRefunding(visit.fee.state))

export function describeMoney(visit: DeskVisit) {
  const { fee, paidAtDesk } = visit
  const online =
    fee &&
    (fee.state === 'booked'
      ? `${formatPaise(amountHeld(fee))} paid online`
      : `${formatPaise(fee.amount)}: ${FEE_STATES[fee.state].toLowerCase()}`)
  const atDesk = paidAtDesk > 0 && `${formatPaise(paidAtDesk)} paid at the desk`
  return [online, atDesk, isFeeDue(visit) && 'Fee due'].filter(Boolean).join(' · ')
}

/** Nobody arrives for a later day's visit. One who was marked so can still be unmarked. */
export const canArrive = ({ date, arrived }: DeskVisit, today: string) => arrived || date <= today

/** What the desk does next. Any desk payment counts as paid, since the desk may give a discount. */
export function nextStepOf(visit: DiaryVisit) {
  const { status, arrived, paidAtDesk, pricePaise, fee } = visit
  if (!takesPlace(visit)) return null
  const isPaid = paidAtDesk > 0 || (pricePaise !== null && amountHeld(fee) >= pricePaise)
  if (status === 'completed') return !isPaid && isFeeDue(visit) ? 'pay' : null
  if (!arrived) return 'arrive'
  return isPaid ? 'complete' : 'pay'
}
