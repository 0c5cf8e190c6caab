import * as z from 'zod/mini'
import { atMost, emailField, hasALetter, MAX_LENGTH } from '@/domain/fields'
import { cleanLine, cleanParagraphs } from '@/domain/typed-text'

const required = (label: string, length: number, clean: (text: string) => string) => {
  const missing = `Please enter your ${label.toLowerCase()}`
  return z.string(missing).check(z.overwrite(clean), z.minLength(1, missing), atMost(label, length))
}

export const contactMessage = z.object({
  name: required('Name', MAX_LENGTH.name, cleanLine).check(hasALetter),
  email: emailField,
  subject: required('Subject', MAX_LENGTH.subject, cleanLine),
  message: required('Message', MAX_LENGTH.message, cleanParagraphs),
  /** A honeypot: people never see this field, and spam robots fill it in. */
  website: z.optional(z.string()),
})
export type ContactMessage = z.infer<typeof contactMessage>
