import * as z from 'zod/mini'

/** One submission, as a clinician reads it. */
export const screeningRecord = z.object({
  id: z.string(),
  service: z.string(),
  answeredAt: z.string(),
  agreedBy: z.string(),
  answers: z.array(z.object({ question: z.string(), yes: z.boolean(), worrying: z.boolean() })),
  consent: z.string(),
  lacksGuardian: z.boolean(),
  unseen: z.boolean(),
  /** Who marked it as seen, and when. */
  seen: z.nullable(z.string()),
})
export type ScreeningRecord = z.infer<typeof screeningRecord>
