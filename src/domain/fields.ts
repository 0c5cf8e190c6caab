import * as z from 'zod/mini'
import { cleanEmail, cleanLine, cleanParagraphs, cleanPhone } from './typed-text'

export const INVALID_PHONE = 'Invalid phone number'
export const INVALID_EMAIL = 'Invalid email address'
const SHORT_NAME = 'Name must be at least 2 characters'

export const MAX_LENGTH = { name: 200, subject: 200, notes: 2000, message: 5000 }

export const atMost = (label: string, length: number) =>
  z.maxLength(length, `${label} must be at most ${length.toLocaleString('en-IN')} characters`)

export const hasALetter = z.regex(/\p{L}/u, 'Name must contain a letter')

export const nameField = z
  .string(SHORT_NAME)
  .check(
    z.overwrite(cleanLine),
    z.minLength(2, SHORT_NAME),
    atMost('Name', MAX_LENGTH.name),
    hasALetter,
  )

export const emailField = z
  .string(INVALID_EMAIL)
  .check(z.overwrite(cleanEmail), z.maxLength(254, INVALID_EMAIL), z.email(INVALID_EMAIL))

/** The shape of a phone number. The server checks that it can exist, with data too large for a page. */
export const phoneField = z
  .string(INVALID_PHONE)
  .check(z.overwrite(cleanPhone), z.regex(/^(\+\d{8,16}|\d{10,17})$/, INVALID_PHONE))

export const notesField = z
  .string('Notes must be text')
  .check(z.overwrite(cleanParagraphs), atMost('Notes', MAX_LENGTH.notes))
