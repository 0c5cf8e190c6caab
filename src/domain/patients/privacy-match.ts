import * as z from 'zod/mini'

/** A patient's id; or a phone or an e-mail address, with a name if a family shares it. */
export interface PrivacySubject {
  patient?: string
  contact?: string
  name?: string
}

/** What an erasure would do, or did, in words. */
export const erasure = z.object({
  removed: z.array(z.string()),
  kept: z.array(z.object({ what: z.string(), why: z.string() })),
})
export type Erasure = z.infer<typeof erasure>

const people = z.array(z.object({ name: z.string(), contacts: z.array(z.string()) }))

/** Who and what a privacy request would export or remove. */
export const privacyMatch = z.object({
  patients: z.array(z.object({ id: z.string(), fullName: z.string(), number: z.number() })),
  people,
  /** They share a phone or an address, and their records stay. */
  others: people,
  counts: z.object({
    appointments: z.number(),
    abandonedPayments: z.number(),
    waitlist: z.number(),
    checkouts: z.number(),
    deskPayments: z.number(),
    messages: z.number(),
    consents: z.number(),
    mail: z.number(),
    signIns: z.number(),
  }),
  /** Removal is refused until these are cancelled or over. */
  upcoming: z.array(z.object({ id: z.string(), date: z.string(), time: z.string() })),
  /** The clinical records that this account's export would lack. */
  withheld: z.array(z.string()),
  erasure,
})
export type PrivacyMatch = z.infer<typeof privacyMatch>
