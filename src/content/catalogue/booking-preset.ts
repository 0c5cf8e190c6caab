import type { BookingPreset } from '@/domain/booking/booking-form'
import { isOfferedOnline, linkedService, type Service } from '@/domain/catalogue/service'
import { ACUPRESSURE_TREATMENTS, UNANI_TREATMENTS } from './treatments'

const TREATMENT_PAGES = [
  { key: 'unani-consultation', treatments: UNANI_TREATMENTS },
  { key: 'acupressure', treatments: ACUPRESSURE_TREATMENTS },
] as const

/** What a link's ?service= and ?treatment= fill in. An unknown value fills in nothing. */
export function bookingPreset(
  services: Service[],
  query: { service?: unknown; treatment?: unknown },
): BookingPreset {
  const labelOf = (name: unknown) => {
    const service = linkedService(services, name)
    return service && isOfferedOnline(service) ? service.label : undefined
  }
  for (const { key, treatments } of TREATMENT_PAGES) {
    const treatment = treatments.find(({ id }) => id === query.treatment)
    if (treatment)
      return { service: labelOf(key), notes: `I would like to ask about: ${treatment.name}` }
  }
  return { service: labelOf(query.service) }
}
