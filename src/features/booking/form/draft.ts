import * as z from 'zod/mini'
import { bookingDetails, dateField, type BookingForm } from '@/domain/booking/booking-form'
import { OUTSIDE_WINDOW } from '@/domain/booking/booking-window'

/** The form as it is being typed. */
export interface Draft {
  service: string
  date: string
  time: string
  fullName: string
  phone: string
  email: string
  notes: string
  womanPractitioner: boolean
  followUp: boolean
}

export function newDraft(from: Partial<BookingForm> = {}): Draft {
  const {
    service = '',
    date = '',
    time = '',
    fullName = '',
    phone = '',
    email = '',
    womanPractitioner = false,
    followUp = false,
  } = from
  return {
    service,
    date,
    time,
    fullName,
    phone,
    email,
    notes: from.notes ?? '',
    womanPractitioner,
    followUp,
  }
}

/** An unfinished form, under what the page or link has just chosen. Typed notes are kept. */
export function resumeDraft(resumed: BookingForm, preset: Partial<BookingForm>): Draft {
  const typed = resumed.notes ?? ''
  const notes = typed.includes(preset.notes ?? '')
    ? typed
    : `${preset.notes ?? ''}\n${typed}`.trim()
  return newDraft({ ...resumed, ...preset, service: preset.service ?? resumed.service, notes })
}

export function parseDraft(draft: Draft, window: { first: string; last: string }) {
  const date = dateField.check(
    z.refine((day) => window.first <= day && day <= window.last, OUTSIDE_WINDOW),
  )
  return z.extend(bookingDetails, { date }).safeParse(draft)
}
