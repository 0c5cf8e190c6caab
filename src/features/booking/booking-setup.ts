import type { ClinicView } from '@/domain/clinic'

/** The part of the clinic's settings that the form needs in the browser. */
export function bookingSetup({
  name,
  phone,
  feePaise,
  checkoutUrl,
  hours,
  hasWomanPractitioner,
}: ClinicView) {
  return { name, phone, feePaise, checkoutUrl, hours, hasWomanPractitioner }
}

export type BookingSetup = ReturnType<typeof bookingSetup>
