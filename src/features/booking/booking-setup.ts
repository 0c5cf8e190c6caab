import type { ClinicView } from '@/domain/clinic'

/** The part of the clinic's settings that the form needs in the browser. */
export function bookingSetup(clinic: ClinicView) {
  const { name, phone, feePaise, checkoutUrl, freeChangeHours, hasWomanPractitioner } = clinic
  const { hours, startEveryMinutes, notice, whatsAppConsent } = clinic
  return {
    ...{ name, phone, feePaise, checkoutUrl, freeChangeHours, hasWomanPractitioner },
    ...{ hours, startEveryMinutes, notice, whatsAppConsent },
    practitioners: clinic.practitioners.map(({ id, name, sex, services }) => ({
      id,
      name,
      sex,
      services,
    })),
  }
}

export type BookingSetup = ReturnType<typeof bookingSetup>
