import type { AppointmentStatus } from '@/domain/appointments/appointment'
import type { CoursePlace } from '@/domain/courses/course'
import type { VisitState } from '@/domain/appointments/visit-state'
import type { DeskPaymentView } from '@/domain/money/desk-payment'
import { sameName } from '@/domain/patients/name'
import type { BookingForm } from './booking-form'
import type { FeeState } from '@/domain/money/fee'
import type { FeeRequest } from '@/domain/money/fee-request'

export interface Visit {
  fullName: string
  service: string
  date: string
  time: string
}

interface UnfinishedBooking extends Visit {
  status: 'unpaid' | 'confirming'
}

export interface AppointmentView extends Visit {
  status: AppointmentStatus
  state: VisitState
  reference: string
  minutes: number
  /** The deadline that it was sold with, in hours before the visit. */
  freeChangeHours: number
  /** Whom the patient asked for, in words. Null is anyone. */
  withWhom: string | null
  course: CoursePlace | null
  /** Why a paid booking has no seat. */
  pendingReason: string | null
  /** Null for a booking with no online fee. */
  payment: { id: string; amount: number; refunded: number; state: FeeState; paidAt: Date } | null
  deskPayments: DeskPaymentView[]
  /** False for a booking with no address, whose patient gets no mail. */
  hasEmail: boolean
}

export interface ManagedBooking extends AppointmentView {
  /** Whether the patient may move or cancel it right now. */
  changeable: boolean
  /** The same as `state === 'closed'`. */
  hitByClosure: boolean
  /** Present while its service's form can be answered. It never says how it was. */
  healthForm?: 'due' | 'answered'
  /** Present while staff have asked for the fee and it can be paid. */
  feeRequest?: FeeRequest & { progress: 'unpaid' | 'attempting' | 'debited' }
  /** It was cancelled because that fee had not come by its deadline. */
  freed?: boolean
  /** Present if it was booked on the earlier site, where a fee may have been paid that is not in `payment`. */
  imported?: { uncheckedFee: boolean }
  /** Online payments that are not its fee: one made twice, or an earlier fee that was refunded. */
  otherPayments?: { id: string; amount: number; state: FeeState }[]
}

export type BookingView = UnfinishedBooking | ManagedBooking

export const isAppointment = (booking: BookingView): booking is ManagedBooking =>
  'reference' in booking

/** The same patient at the same time, whatever the service. */
export const isSameSeat = (a: Visit, b: Visit) =>
  a.date === b.date && a.time === b.time && sameName(a.fullName, b.fullName)

export const isSameVisit = (a: Visit, b: Visit) => isSameSeat(a, b) && a.service === b.service

/** What this browser, or one form, was last doing, as the booking form needs to know it. */
export type Remembered =
  /** `refunding`: a payment arrived for a form that had been given up, and booked nothing. */
  | { kind: 'nothing' | 'refunding' }
  | { kind: 'unpaid' | 'confirming'; form: BookingForm; debited: boolean }
  /** `paid`: booked, and the patient has not seen the outcome yet. */
  | (Visit & {
      kind: 'paid' | 'booked' | 'pending' | 'closed'
      reference: string
      state: VisitState
    })

/** Opens a booking that this browser or its signed-in patient knows. Alone, a reference opens nothing. */
export const managePath = (reference: string) => `/booking/manage?ref=${reference}`
