// What the procedures answer. A field that is not listed here never leaves the server.
import * as z from 'zod/mini'
import { APPOINTMENT_STATUSES } from '@/domain/appointments/appointment'
import { VISIT_STATES } from '@/domain/appointments/visit-state'
import { METHODS } from '@/domain/money/desk-payment'
import { FEE_STATES, type FeeState } from '@/domain/money/fee'

export const nothing = z.void()

const note = z.nullable(z.string())
const slot = { date: z.string(), time: z.string() }

export const dayAvailability = z.object({
  slots: z.array(z.object({ time: z.string(), open: z.boolean() })),
  note,
  unstaffed: z.optional(z.boolean()),
})

export const windowAvailability = z.object({
  days: z.array(
    z.object({
      date: z.string(),
      openSlots: z.int(),
      closed: z.boolean(),
      firstOpen: z.nullable(z.string()),
      note,
      unstaffed: z.optional(z.boolean()),
      sunnahDay: z.optional(z.int()),
    }),
  ),
})

const details = z.object({
  fullName: z.string(),
  email: z.string(),
  noEmail: z.optional(z.boolean()),
  phone: z.string(),
  service: z.string(),
  ...slot,
  notes: z.nullish(z.string()),
  followUp: z.optional(z.boolean()),
  whatsapp: z.optional(z.boolean()),
  womanPractitioner: z.optional(z.boolean()),
  practitioner: z.nullish(z.string()),
})

export const checkedDetails = z.object({
  details,
  feePaise: z.int(),
  minutes: z.int(),
  freeChangeHours: z.int(),
})

const UNFINISHED = ['unpaid', 'confirming'] as const
const bookingStatus = z.enum([...UNFINISHED, ...APPOINTMENT_STATUSES])

export const startedBooking = z.object({
  token: z.string(),
  orderId: z.string(),
  amount: z.int(),
  currency: z.string(),
  keyId: z.string(),
  holdExpiresAt: z.date(),
  holdSeconds: z.int(),
  status: bookingStatus,
  press: z.int(),
  spent: z.boolean(),
})

export const feeOrder = z.nullable(
  z.pick(startedBooking, {
    orderId: true,
    amount: true,
    currency: true,
    keyId: true,
    holdSeconds: true,
  }),
)

export const confirmedPayment = z.object({ token: z.string(), status: bookingStatus })

const visit = { fullName: z.string(), service: z.string(), ...slot }

const feeState = z.custom<FeeState>((value) => typeof value === 'string' && value in FEE_STATES)

export const bookingView = z.union([
  z.object({
    ...visit,
    status: z.enum(APPOINTMENT_STATUSES),
    state: z.enum(VISIT_STATES),
    reference: z.string(),
    minutes: z.int(),
    freeChangeHours: z.int(),
    withWhom: z.nullable(z.string()),
    course: z.nullable(z.object({ visit: z.nullable(z.int()), of: z.int() })),
    pendingReason: z.nullable(z.string()),
    payment: z.nullable(
      z.object({
        id: z.string(),
        amount: z.int(),
        refunded: z.int(),
        state: feeState,
        paidAt: z.date(),
      }),
    ),
    deskPayments: z.array(
      z.object({ amountPaise: z.int(), method: z.enum(METHODS), receivedOn: z.string() }),
    ),
    hasEmail: z.boolean(),
    changeable: z.boolean(),
    hitByClosure: z.boolean(),
    imported: z.optional(z.object({ uncheckedFee: z.boolean() })),
    healthForm: z.optional(z.enum(['due', 'answered'])),
    feeRequest: z.optional(
      z.object({
        amount: z.int(),
        payBy: z.nullable(z.date()),
        progress: z.enum(['unpaid', 'attempting', 'debited']),
      }),
    ),
    freed: z.optional(z.boolean()),
    otherPayments: z.optional(
      z.array(z.object({ id: z.string(), amount: z.int(), state: feeState })),
    ),
  }),
  z.object({ ...visit, status: z.enum(UNFINISHED) }),
])

export const screeningForm = z.object({
  ...visit,
  questions: z.array(z.string()),
  consent: z.string(),
  version: z.string(),
  needsGuardian: z.boolean(),
})

export const changedTo = <Status extends string>(status: Status) =>
  z.object({ status: z.literal(status) })

export const remembered = z.union([
  z.object({ kind: z.enum(['nothing', 'refunding']) }),
  z.object({
    kind: z.enum(UNFINISHED),
    form: z.extend(details, { sessionId: z.string() }),
    debited: z.boolean(),
  }),
  z.object({
    kind: z.enum(['paid', 'booked', 'pending', 'closed']),
    ...visit,
    state: z.enum(VISIT_STATES),
    reference: z.string(),
  }),
])

export const acknowledged = z.nullable(
  z.object({
    firstSight: z.boolean(),
    conversion: z.nullable(
      z.object({
        sendTo: z.string(),
        transactionId: z.string(),
        clickIds: z.optional(z.record(z.string(), z.string())),
      }),
    ),
  }),
)

export const joinedWaitlist = z.object({ token: z.string() })

export const waitlistEntry = z.object({
  fullName: z.string(),
  phone: z.string(),
  email: z.nullable(z.string()),
  service: z.string(),
  practitioner: z.nullable(z.string()),
  days: z.array(
    z.object({
      date: z.string(),
      times: z.array(z.string()),
      bookableOnline: z.boolean(),
      closed: z.boolean(),
      unstaffed: z.boolean(),
      offered: z.boolean(),
    }),
  ),
  booked: z.nullable(z.object({ reference: z.string(), date: z.string(), time: z.string() })),
})

export const aftercare = z.object({
  service: z.string(),
  date: z.string(),
  lines: z.array(z.string()),
})
