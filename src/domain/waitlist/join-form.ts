import * as z from 'zod/mini'
import { dateField, emailIfAny, preferenceField, serviceField } from '@/domain/booking/booking-form'
import { nameField, phoneField } from '@/domain/fields'
import { MOST_DAYS } from './waitlist'

export const joinForm = z.object({
  fullName: nameField,
  phone: phoneField,
  email: z.optional(emailIfAny),
  service: serviceField,
  date: dateField,
  /** Days that would do as well, such as the next Sunnah days. */
  otherDates: z.optional(
    z.array(dateField).check(z.maxLength(MOST_DAYS - 1, `Choose at most ${MOST_DAYS} days`)),
  ),
  practitioner: z.nullish(preferenceField),
  womanPractitioner: z.optional(z.boolean()),
  /** Consent to WhatsApp messages. */
  whatsapp: z.optional(z.boolean()),
})
export type JoinForm = z.infer<typeof joinForm>
