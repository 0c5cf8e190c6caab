import type { AppointmentStatus } from '@/domain/appointments/appointment'
import type { VisitState } from '@/domain/appointments/visit-state'
import type { DeskPaymentView } from '@/domain/money/desk-payment'
import type { BookingForm } from './booking-form'
import type { FeeState } from '@/domain/money/fee'

interface Visit {
  fullName: string
  service: string
  date: string
  time: string
}

export interface UnfinishedBooking extends Visit {
  status: 'unpaid' | 'confirming'
}

export interface AppointmentView extends Visit {
  status: AppointmentStatus
  state: VisitState
  reference: string
  /** Why a paid booking has no seat. */
  pendingReason: string | null
  /** Null for a booking with no online fee. */
  payment: { id: string; amount: number; refunded: number; state: FeeState; paidAt: Date } | null
  deskPayments: DeskPaymentView[]
}

export interface ManagedBooking extends AppointmentView {
  /** Whether the patient may move or cancel it right now. */
  changeable: boolean
  /** The same as `state === 'closed'`. */
  hitByClosure: boolean
}

export type BookingView = UnfinishedBooking | ManagedBooking

export const isAppointment = (booking: BookingView): booking is ManagedBooking =>
  'reference' in booking

/** What this browser was last doing, as the booking form needs to know it. */
export type Remembered =
  | { kind: 'nothing' }
  | { kind: 'unpaid' | 'confirming'; form: BookingForm; debited: boolean }
  /** Paid, and the patient has not seen the outcome yet. */
  | { kind: 'paid' }
  | { kind: 'booked' | 'pending' | 'closed'; date: string; time: string }
