import type { CoursePlace } from '@/domain/courses/course'
import type { FeeRequest } from '@/domain/money/fee-request'

/** An appointment as it was when the mail was queued. It has no notes, so no mail can carry them. */
export interface BookingSnapshot {
  id: string
  token: string
  reference: string
  revision: number
  fullName: string
  service: string
  date: string
  time: string
  pendingReason: string | null
  payment: { id: string; amount: number; goingBack: boolean } | null
  paidAtDesk?: number
  minutes?: number | null
  freeChangeHours?: number | null
  /** Whom the patient asked for, once a practitioner is assigned. */
  preference?: string | null
  course?: CoursePlace | null
  feeRequest?: FeeRequest
  /** It was cancelled because its requested fee had not come. */
  freed?: boolean
  /** Its time is closed. Never stored: it is looked up when a cancellation is sent. */
  closed?: boolean
  /** Staff made the booking, so no call to reconfirm is promised. */
  byDesk?: boolean
  /** It was booked on the earlier site. */
  imported?: boolean
}

export interface FeeMail {
  kind: 'fee-asked' | 'fee-withdrawn' | 'fee-paid' | 'fee-too-late' | 'fee-not-needed'
  booking: BookingSnapshot
}

export type PatientMail =
  | {
      kind:
        | 'confirmed'
        | 'moved'
        | 'cancelled'
        | 'paid-without-seat'
        | 'reminder'
        | 'closed'
        | 'new-link'
        | 'updated'
      booking: BookingSnapshot
    }
  | FeeMail
  | { kind: 'refunded'; booking: BookingSnapshot; paymentId: string; amount: number }
  | {
      kind: 'late-payment'
      slot: { date: string; time: string }
      paymentId: string
      amount: number
    }
  | { kind: 'sign-in'; token: string }

/** A bill, with its balance on the day `asOf`. */
export interface BillMail {
  kind: 'bill'
  id: string
  token: string
  number: string
  issuedOn: string
  lines: { label: string; quantity: number; amountPaise: number }[]
  discountPaise: number
  totalPaise: number
  balancePaise: number
  asOf: string
}

/** Several visits of a course, booked at once. */
export interface SeriesMail {
  kind: 'series'
  visits: BookingSnapshot[]
}

/** A time has freed for someone on the wait-list. */
export interface OfferMail {
  kind: 'waitlist-offer'
  token: string
  date: string
  times: string[]
  /** In milliseconds. It tells this offer from a later one to the same entry. */
  offeredAt: number
}

export type AfterVisitKind = 'aftercare' | 'come-again' | 'review'

/** It holds neither the service nor any text, so no message can carry them. */
export interface AfterVisitMail {
  kind: AfterVisitKind
  visit: Pick<BookingSnapshot, 'id' | 'token' | 'date'>
}

export type StaffMail =
  | {
      kind: 'staff-booking'
      change: 'confirmed' | 'moved' | 'cancelled' | 'paid-without-seat'
      booking: BookingSnapshot
      noEmail?: boolean
    }
  | {
      kind: 'staff-message' | 'staff-late-payment' | 'staff-account' | 'staff-approved'
      id: string
    }
  | { kind: 'staff-stray-fee'; id: string; paymentId: string }

/** What the outbox keeps. The text is rendered at sending, with the settings of that moment. */
export type Mail =
  | PatientMail
  | BillMail
  | SeriesMail
  | OfferMail
  | AfterVisitMail
  | StaffMail
  | { kind: 'from-payload'; subject: string; html: string }

/** The token is in the URL fragment, which browsers do not send to servers. */
export const manageLink = (siteUrl: string, token: string) => `${siteUrl}/booking/manage#${token}`

export const aftercareLink = (siteUrl: string, token: string) =>
  `${siteUrl}/booking/aftercare#${token}`
