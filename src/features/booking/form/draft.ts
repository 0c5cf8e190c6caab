import type { BookingForm } from '@/domain/booking/booking-form'
import { preferenceIn, type Preference } from '@/domain/schedule/preference'

/** The form as it is being typed. */
export interface Draft {
  service: string
  date: string
  time: string
  fullName: string
  phone: string
  email: string
  noEmail: boolean
  notes: string
  practitioner: Preference
  followUp: boolean
  whatsapp: boolean
}

export function newDraft(from: Partial<BookingForm> = {}): Draft {
  const {
    service = '',
    date = '',
    time = '',
    fullName = '',
    phone = '',
    email = '',
    followUp = false,
  } = from
  return {
    service,
    date,
    time,
    fullName,
    phone,
    email,
    noEmail: !email && !!from.noEmail,
    notes: from.notes ?? '',
    practitioner: preferenceIn(from),
    followUp,
    whatsapp: !!from.whatsapp,
  }
}

/** An unfinished form, under what the page or link has just chosen. Typed notes are kept. */
export function resumeDraft(resumed: BookingForm, preset: Partial<BookingForm>): Draft {
  const typed = resumed.notes ?? ''
  const notes = typed.includes(preset.notes ?? '')
    ? typed
    : `${preset.notes ?? ''}\n${typed}`.trim()
  return newDraft({
    ...resumed,
    ...preset,
    service: preset.service ?? resumed.service,
    date: preset.date ?? resumed.date,
    practitioner: preferenceIn(preset) ?? preferenceIn(resumed),
    notes,
  })
}
