import type { BookingDetails } from '@/domain/booking/booking-form'
import { Refusal } from '@/domain/errors'
import { INVALID_PHONE } from '@/domain/fields'
import { toE164 } from '@/server/phone'

/** The details as they are stored, and nothing else that came with them. */
export function checkDetails(typed: BookingDetails): BookingDetails {
  const phone = toE164(typed.phone)
  if (!phone) throw new Refusal('BAD_REQUEST', INVALID_PHONE, { field: 'phone' })
  const {
    fullName,
    email,
    service,
    date,
    time,
    notes,
    followUp = false,
    womanPractitioner = false,
  } = typed
  return {
    fullName,
    email,
    phone,
    service,
    date,
    time,
    notes: notes || null,
    followUp,
    womanPractitioner,
  }
}
