import * as z from 'zod/mini'
import { tokenField } from '@/domain/booking/booking-form'
import { atMost, nameField } from '@/domain/fields'
import { cleanLine } from '@/domain/typed-text'

export const MAX_QUESTIONS = 20
export const LINK_MINUTES = 30
export const ANSWERS_A_DAY = 5
export const ADULT_AGE = 18

/** A service's health form, as it was last published. */
export interface ScreeningForm {
  /** `worrying` is the answer that the clinic wants a doctor to see. */
  questions: { text: string; worrying: boolean }[]
  consent: string
}

/** The form as a patient is shown it. It does not say which answers worry. */
export interface FormView {
  fullName: string
  service: string
  date: string
  time: string
  questions: string[]
  consent: string
  /** Changes with the wording, the service and the patient. */
  version: string
  needsGuardian: boolean
}

const NO_RELATION = 'Say how you are related to the patient.'
const guardian = z.object({
  name: nameField,
  relation: z
    .string(NO_RELATION)
    .check(z.overwrite(cleanLine), z.minLength(1, NO_RELATION), atMost('Relation', 60)),
})

export const UNANSWERED = 'Please answer every question with Yes or No.'

export const submission = z.object({
  /** A booking's token, or the secret of a link from the desk. */
  token: tokenField,
  version: z.string().check(z.maxLength(100)),
  answers: z.array(z.boolean(UNANSWERED), UNANSWERED),
  agreed: z.literal(true, 'Please tick the box to agree, or speak to the clinic first.'),
  guardian: z.nullish(guardian),
  /** A repeat with the same one is stored once. */
  requestId: z.optional(z.uuid()),
})
export type Submission = z.infer<typeof submission>

/** The secret is in the fragment, which a browser sends to no server. */
export const formLinkPath = (secret: string) => `/health-form#${secret}`
