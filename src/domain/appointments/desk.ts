import type { AppointmentStatus } from './appointment'
import type { FeeState } from '@/domain/money/fee'

export const CENTRE_METHODS = { cash: 'Cash', upi: 'UPI', card: 'Card' } as const

/** An appointment as the front desk's rows and buttons need it. */
export interface DeskAppointment {
  id: string
  revision: number
  reference: string
  fullName: string
  phone: string
  email: string | null
  service: string
  date: string
  time: string
  notes: string | null
  womanPractitioner: boolean
  status: AppointmentStatus
  reconfirmed: boolean
  arrived: boolean
  fee: { amount: number; refunded: number; state: FeeState } | null
  atCentre: { amount: number; method: keyof typeof CENTRE_METHODS } | null
  /** WhatsApp links with the message written out. */
  whatsApp: { confirmation: string; reminder: string; plain: string }
}
