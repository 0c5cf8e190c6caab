import type { BookingDetails } from '@/domain/booking/booking-form'
import { refusals } from '@/domain/refusals'
import { toE164 } from '@/server/phone'

/** The details as they are stored, and nothing else that came with them. */
export function checkDetails(typed: BookingDetails): BookingDetails {
  const phone = toE164(typed.phone)
  if (!phone) throw refusals.invalidPhone()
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
