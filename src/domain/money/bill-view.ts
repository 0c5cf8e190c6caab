// A bill as screens, paper and the private link show it.
import * as z from 'zod/mini'
import { METHODS } from './desk-payment'
import { formatPaise } from './paise'

const text = z.nullable(z.string())
const payment = { amountPaise: z.int(), method: z.enum(METHODS), receivedOn: z.string() }

/** What the patient may see. */
export const billView = z.object({
  number: z.string(),
  issuedOn: z.string(),
  supplier: z.object({
    ...{ name: z.string(), company: text, address: z.string(), phone: text, email: text },
    registrations: z.array(z.string()),
    doctor: z.object({ name: text, qualifications: z.string(), registration: text }),
  }),
  patientName: z.string(),
  patientNumber: z.int(),
  visit: z.nullable(z.object({ date: z.string(), reference: z.string() })),
  lines: z.array(z.object({ label: z.string(), quantity: z.int(), unitPaise: z.int() })),
  discountPaise: z.int(),
  discountReason: text,
  totalPaise: z.int(),
  /** A course can have the online fees of several visits. */
  fees: z.array(z.object({ amountPaise: z.int(), paymentId: z.string(), receivedOn: text })),
  payments: z.array(z.object(payment)),
  balancePaise: z.int(),
  voidedOn: text,
  /** The number of the voided bill that this one takes the place of. */
  replaces: text,
  upiId: text,
})
export type BillView = z.infer<typeof billView>

export const deskBill = z.extend(billView, {
  id: z.string(),
  patient: z.string(),
  appointment: text,
  phone: text,
  email: text,
  payments: z.array(z.object({ ...payment, id: z.string() })),
  deskPaise: z.int(),
  voidReason: text,
  replacedBy: z.nullable(z.object({ id: z.string(), number: z.string() })),
  /** Of a voided bill: the desk money that is still with its visit. */
  leftWithVisit: z.int(),
  /** Such a bill is issued anew from its course. */
  forCourse: z.boolean(),
  /** Its patient was erased, so it is neither sent nor issued anew. */
  erased: z.boolean(),
  link: text,
})
export type DeskBill = z.infer<typeof deskBill>

export const canIssueAnew = ({ voidedOn, replacedBy, forCourse, erased }: DeskBill) =>
  !!voidedOn && !replacedBy && !forCourse && !erased

/** What a new bill starts from. */
export const billDraft = z.object({
  patient: z.string(),
  /** The visit's service, if a course has paid for it. */
  covered: text,
  services: z.array(
    z.object({
      ...{ id: z.string(), label: z.string(), addOn: z.boolean() },
      ...{ pricePaise: z.nullable(z.int()), withSteamPaise: z.nullable(z.int()) },
    }),
  ),
  lines: z.array(
    z.object({
      ...{ service: text, label: z.string(), quantity: z.int() },
      ...{ unitPaise: z.nullable(z.int()), withSteam: z.boolean() },
    }),
  ),
  discountPaise: z.int(),
  discountReason: text,
  feePaise: z.int(),
  deskPaise: z.int(),
  payee: z.object({ name: z.string(), upiId: text }),
  /** What a bill should show, and the clinic's details lack. */
  missing: z.array(z.string()),
})
export type BillDraft = z.infer<typeof billDraft>

export const billPath = (id: string) => `/admin/collections/bills/${id}`

/** The token is in the URL fragment, which browsers do not send to servers. */
export const billLink = (siteUrl: string, token: string) => `${siteUrl}/bill#${token}`

export function describeBalance(balancePaise: number, voided = false) {
  const amount = formatPaise(Math.abs(balancePaise))
  if (balancePaise < 0) return `${voided ? 'Voided, with ' : ''}${amount} to hand back`
  if (voided) return 'Voided'
  return balancePaise > 0 ? `${amount} due` : 'Paid in full'
}
