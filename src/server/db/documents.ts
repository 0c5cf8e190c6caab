// The documents as MongoDB holds them. Seats and money are written through the driver, because
// only it can make a write conditional; the fields come from Payload's generated types.
import type { ObjectId } from 'mongodb'
import type { BookingDetails } from '@/domain/booking/booking-form'
import type { Mail } from '@/domain/messages/mail'
import type {
  AbandonedPayment,
  Appointment,
  AuditLog,
  Checkout,
  ContactSubmission,
  Outbox,
  Seat,
} from '@/payload-types'

/** `Changed` lists the fields whose stored form is not the JSON one: dates and ids. */
type Stored<Document, Changed> = Omit<Document, 'id' | 'createdAt' | 'updatedAt' | keyof Changed> &
  Changed & { _id: ObjectId; createdAt: Date; updatedAt: Date }

export type StoredSeat = Stored<
  Seat,
  { checkout?: ObjectId; appointment?: ObjectId; expiresAt?: Date }
>

export type StoredAppointment = Stored<
  Appointment,
  {
    token: string
    reference: string
    revision: number
    checkout?: ObjectId | null
    conversionSentAt?: Date | null
    remindAt?: Date | null
    reconfirmedAt?: Date | null
    arrivedAt?: Date | null
  }
>

export type LedgerEntry = Omit<NonNullable<Checkout['payments']>[number], 'recordedAt'> & {
  recordedAt: Date
}

export interface Visitor {
  /** What the limits count by: the address, or an IPv6 address's /64. */
  key: string
  ipAddress: string | null
  userAgent: string | null
}

export type StoredCheckout = Stored<
  Checkout,
  {
    details: BookingDetails | null
    visitor: Visitor | null
    orders: NonNullable<Checkout['orders']>
    payments: LedgerEntry[]
    appointment?: ObjectId
    heldSince: Date
    holdExpiresAt: Date
    orderingUntil?: Date | null
    checkAt?: Date | null
    refundAt?: Date | null
  }
>

export type StoredAbandonedPayment = Stored<AbandonedPayment, { recoveredAt?: Date | null }>

export type StoredMail = Stored<
  Outbox,
  { mail: Mail | null; appointment?: ObjectId; sendAt: Date | null }
>

export type StoredAuditEntry = Stored<AuditLog, { staff?: ObjectId }>

export type StoredContactSubmission = Stored<ContactSubmission, object>
