import * as z from 'zod/mini'
import { OUTSIDE_WINDOW } from './booking-window'
import { formatTime, isDay } from '@/domain/clinic-time'
import {
  emailField,
  INVALID_EMAIL,
  MAX_LENGTH,
  nameField,
  notesField,
  phoneField,
} from '@/domain/fields'
import { PREFERENCE, UNKNOWN_PRACTITIONER } from '@/domain/schedule/preference'
import { QUARTER_HOURS } from '@/domain/schedule/spans'
import { cleanLine } from '@/domain/typed-text'

const NO_TIME = 'Please select a time'
export const NO_SERVICE = 'Please select a service'
export const ORDER_FAILED = 'Failed to create payment order. Please try again.'

export const dateField = z.string(OUTSIDE_WINDOW).check(z.refine(isDay, OUTSIDE_WINDOW))

/** 'HH:mm'; a time as the site shows it, '01:00 PM', is understood too. */
export const timeField = z.string(NO_TIME).check(
  z.overwrite((typed) => QUARTER_HOURS.find((time) => formatTime(time) === typed) ?? typed),
  z.regex(/^\d\d:\d\d$/, NO_TIME),
)

/** The server checks the label against the catalogue. */
export const serviceField = z
  .string(NO_SERVICE)
  .check(
    z.overwrite(cleanLine),
    z.minLength(1, NO_SERVICE),
    z.maxLength(MAX_LENGTH.name, NO_SERVICE),
  )

/** 'woman', 'man' or a practitioner's id. */
export const preferenceField = z
  .string(UNKNOWN_PRACTITIONER)
  .check(z.regex(PREFERENCE, UNKNOWN_PRACTITIONER))

/** In the order in which mistakes are reported. The booking window needs a clock, so it is checked apart. */
export const bookingDetails = z.object({
  fullName: nameField,
  email: emailField,
  /** "I have no e-mail". `email` is then ''. */
  noEmail: z.optional(z.boolean()),
  phone: phoneField,
  date: dateField,
  time: timeField,
  service: serviceField,
  notes: z.nullish(notesField),
  followUp: z.optional(z.boolean()),
  /** Consent to WhatsApp messages. It is recorded once the booking is made. */
  whatsapp: z.optional(z.boolean()),
  womanPractitioner: z.optional(z.boolean()),
  practitioner: z.nullish(preferenceField),
})
export type BookingDetails = z.infer<typeof bookingDetails>

export const emailIfAny = z.pipe(
  z.nullish(z.union([z.literal(''), emailField], INVALID_EMAIL)),
  z.transform((email) => email ?? ''),
)

/** The same fields, of which `email` may be left out with `noEmail: true` and in no other way. */
export const orNoEmail = <Fields extends typeof bookingDetails.shape>(
  form: z.ZodMiniObject<Fields>,
) =>
  z.discriminatedUnion('noEmail', [
    z.extend(form, { noEmail: z.optional(z.literal(false)) }),
    z.extend(form, { noEmail: z.literal(true), email: emailIfAny }),
  ])

/** What a page or a link fills into a new form. */
export type BookingPreset = Partial<BookingDetails>

export const sessionIdField = z.uuid('The form’s id must be a UUID').check(z.toLowerCase())

export const tokenField = z.string().check(z.minLength(1), z.maxLength(200))

export const bookingForm = z.extend(bookingDetails, { sessionId: sessionIdField })
export type BookingForm = z.infer<typeof bookingForm>

export const ABANDONMENT_REASONS = [
  'modal_closed',
  'payment_failed',
  'user_cancelled',
  'timeout',
  'technical_error',
  'network_error',
] as const
export type AbandonmentReason = (typeof ABANDONMENT_REASONS)[number]
