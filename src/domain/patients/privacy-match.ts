import * as z from 'zod/mini'

const people = z.array(z.object({ name: z.string(), contacts: z.array(z.string()) }))

/** Who and what a privacy request would export or remove. */
export const privacyMatch = z.object({
  people,
  /** They share a phone or an address, and their records stay. */
  others: people,
  counts: z.object({
    appointments: z.number(),
    abandonedPayments: z.number(),
    checkouts: z.number(),
    deskPayments: z.number(),
    messages: z.number(),
    mail: z.number(),
    signIns: z.number(),
  }),
  /** Removal is refused until these are cancelled or over. */
  upcoming: z.array(z.object({ id: z.string(), date: z.string(), time: z.string() })),
})
export type PrivacyMatch = z.infer<typeof privacyMatch>
