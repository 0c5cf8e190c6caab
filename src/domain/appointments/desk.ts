import type { AppointmentStatus } from './appointment'
import type { FeeState } from '@/domain/money/fee'
import type { Preference } from '@/domain/schedule/preference'
import type { VisitState } from './visit-state'

/** An appointment as the front desk's rows and buttons need it. */
export interface DeskAppointment {
  id: string
  reference: string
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
  /** WhatsApp links with the message written out. Only an upcoming visit has a reminder. */
  whatsApp: { message: string; reminder: string | null }
}
