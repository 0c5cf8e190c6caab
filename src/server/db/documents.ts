// The documents as MongoDB holds them. Seats and money are written through the driver, because
// only it can make a write conditional; the fields come from Payload's generated types.
import type { ObjectId } from 'mongodb'
import type { BookingDetails } from '@/domain/booking/booking-form'
import type { Origin } from '@/domain/booking/origin'
import type { Mail } from '@/domain/messages/mail'
import type { Supplier } from '@/domain/money/bill'
import type { CashCount } from '@/domain/money/cash-count'
import type { Method } from '@/domain/money/desk-payment'
import type { Figure } from '@/domain/reports/figures'
import type { Slot } from '@/domain/schedule/timetable'
import type { Offer } from '@/domain/waitlist/offers'
import type {
  AbandonedPayment,
  Appointment,
  AuditLog,
  Bill,
  Checkout,
  ContactSubmission,
  Course,
  Outbox,
  Patient,
  PatientFile,
  Payment,
  Practitioner,
  Screening,
  Seat,
  Service,
  TimeBlock,
  VisitNote,
  WaitlistEntry,
} from '@/payload-types'

/** `Changed` lists the fields whose stored form is not the JSON one: dates and ids. */
type Stored<Document, Changed> = Omit<Document, 'id' | 'createdAt' | 'updatedAt' | keyof Changed> &
  Changed & { _id: ObjectId; createdAt: Date; updatedAt: Date }

export type StoredSeat = Stored<
  Seat,
  { checkout?: ObjectId; appointment?: ObjectId; practitioner?: ObjectId | null; expiresAt?: Date }
>

export type StoredScreening = Stored<
  Screening,
  { patient: ObjectId; appointment: ObjectId; seenAt: Date | null }
>

export interface StoredFormLink {
  /** The SHA-256 of its secret. */
  _id: string
  appointment: ObjectId
  patient: ObjectId
  expiresAt: Date
  used?: boolean
}

export type StoredService = Stored<Service, object>

export type StoredPractitioner = Stored<
  Practitioner,
  { services?: ObjectId[] | null; account?: ObjectId | null; photo?: ObjectId | null }
>

export type StoredPatient = Stored<
  Patient,
  { number: number; distinctFrom?: ObjectId[] | null; erasedAt?: Date | null }
>

export type StoredTimeBlock = Stored<TimeBlock, { practitioner?: ObjectId | null }>

export type StoredAppointment = Stored<
  Appointment,
  {
    token: string
    reference: string
    revision: number
    checkout?: ObjectId | null
    practitioner?: ObjectId | null
    patient?: ObjectId | null
    course?: ObjectId | null
    conversionSentAt?: Date | null
    remindAt?: Date | null
    reconfirmedAt?: Date | null
    arrivedAt?: Date | null
    askedAt?: Date | null
    payBy?: Date | null
    freedAt?: Date | null
    feePaidAt?: Date | null
    comeAgainAgreedAt?: Date | null
    comeAgainAt?: Date | null
    comeAgainRemindedAt?: Date | null
    aftercareAt?: Date | null
    askReviewAt?: Date | null
    reviewAskedAt?: Date | null
  }
>

export type StoredCourse = Stored<Course, { patient: ObjectId; seriesBooked?: string[] }>

export type StoredWaitlistEntry = Stored<
  WaitlistEntry,
  { token: string; offers: Offer[]; endedAt: Date | null }
>

export type StoredDeskPayment = Stored<
  Payment,
  {
    appointment?: ObjectId | null
    bill?: ObjectId | null
    receivedOn: string
    takenBy?: ObjectId | null
    voidedAt?: Date | null
  }
>

export type StoredBill = Stored<
  Bill,
  {
    patient: ObjectId
    appointment: ObjectId | null
    course?: ObjectId | null
    supplier: Supplier
    lines: (Omit<Bill['lines'][number], 'service'> & { service: ObjectId | null })[]
    voidedAt: Date | null
    replaces: ObjectId | null
    replacedBy: ObjectId | null
  }
>

/** Part of an online payment that went back: through Razorpay or, with a `method`, at the desk. */
interface Repayment {
  id: string
  amount: number
  at: Date
  method?: Method
}

export type LedgerEntry = Omit<
  NonNullable<Checkout['payments']>[number],
  'recordedAt' | 'repayments'
> & { recordedAt: Date; repayments?: Repayment[] }

export interface StoredCashCount extends CashCount {
  _id: ObjectId
  day: string
  /** The cash that the day had then, so that a later payment or void can be named. */
  movements: { id: string; amount: number }[]
  note: string | null
  countedBy: ObjectId | null
  counterName: string | null
  createdAt: Date
}

export interface DaySums {
  format: number
  totals: [figure: Figure, key: string, value: number, rows: number][]
  /** The ids of those whose first visit was on this day, and of the day's other patients. */
  newPatients: string[]
  otherPatients: string[]
}

export interface ReportDay {
  /** The day. */
  _id: string
  /** Raised each time that its sums are dropped. */
  version: number
  sums: DaySums | null
}

/** Outdates these days, the days of this money, and the days of these patients' visits. */
export interface ReportChange {
  _id: ObjectId
  days?: string[]
  visit?: ObjectId | null
  bill?: ObjectId
  paymentIds?: string[]
  patients?: ObjectId[]
}

/** Says that a row or a person has been imported. It outlasts the record, so a repeat brings nothing back. */
export interface ImportMark {
  /** A hash: see `markOf`. */
  _id: string
  /** A person's patient record. */
  record?: ObjectId
}

export interface StoredDispute {
  _id: string
  paymentId: string
  amount: number
  status: string
  respondBy: Date | null
  /** When Razorpay said so. Its events come in any order. */
  asOf: Date
}

export interface Visitor {
  /** The rate limits' key: the IP address, or an IPv6 address's /64. */
  key: string
  ipAddress: string | null
  userAgent: string | null
}

export type StoredCheckout = Stored<
  Checkout,
  {
    details: BookingDetails | null
    visitor: Visitor | null
    origin?: Origin | null
    otherTabs?: { tab: string; details: BookingDetails }[] | null
    orders: NonNullable<Checkout['orders']>
    payments: LedgerEntry[]
    appointment?: ObjectId
    heldSince: Date
    holdExpiresAt: Date
    orderingUntil?: Date | null
    checkAt?: Date | null
    nextLookupAt?: Date | null
    uncaptured?: { paymentId: string; amount: number; since: Date; problem?: string } | null
    refundAt?: Date | null
  }
>

/** Set on a checkout, this leaves nothing personal in it. */
export const NO_DETAILS = { details: null, visitor: null, origin: null, otherTabs: null }

export type StoredAbandonedPayment = Stored<AbandonedPayment, { recoveredAt?: Date | null }>

export type StoredMail = Stored<
  Outbox,
  {
    mail: Mail | null
    appointment?: ObjectId
    bill?: ObjectId
    alsoAbout?: ObjectId[]
    sendAt: Date | null
    expiresAt?: Date
    /** No mail went beside this WhatsApp message, so its failure falls to the desk. */
    onlyChannel?: boolean
    /** How often Meta has been asked. A result is stored only for the latest try. */
    tries?: number
    /** Set while Meta is being asked. */
    handedOverAt?: Date | null
    /** Meta's ids for earlier tries, whose statuses no longer count. */
    failedWamids?: string[]
    template?: string
    /** The time that a reminder named, which "I am coming" is about. */
    slot?: Slot
    /** The desk has been asked to send this WhatsApp message. */
    fellBack?: boolean
    /** On the desk's row: that message. */
    insteadOf?: ObjectId
  }
>

export interface StoredConsent {
  phone: string
  nameKey: string
  fullName: string
  wording: string
  agreedAt: Date
  /** Who took it at the desk. Null for a tick on a form. */
  staff: ObjectId | null
  /** When the sweep next checks that someone still has this phone and name. */
  checkAt: Date | null
}

export interface StoredWhatsAppNumber {
  /** E.164. */
  _id: string
  stoppedAt?: Date | null
  /** When they last typed Stop or Start, by Meta's clock. Its webhooks come in any order. */
  choseAt?: Date
  known?: boolean
  /** When its messages of the last 30 days were written. */
  recent?: Date[]
  updatedAt: Date
}

export type StoredAuditEntry = Stored<AuditLog, { staff?: ObjectId }>

export type StoredVisitNote = Stored<
  VisitNote,
  { patient: ObjectId; appointment?: ObjectId | null; date: string }
>

export interface StoredNoteVersion {
  parent: ObjectId
  version: Omit<StoredVisitNote, '_id'>
  updatedAt: Date
  /** The account whose next autosave replaces this version. */
  autosavedBy?: string
}

export type StoredPatientFile = Stored<
  PatientFile,
  { patient: ObjectId; date: string; filename: string; mimeType: string; key: string }
>

export type StoredContactSubmission = Stored<ContactSubmission, object>
