import type { BookingDetails } from '@/domain/booking/booking-form'
import type { BookableService } from '@/domain/catalogue/services'
import { ACUPRESSURE_TREATMENTS, UNANI_TREATMENTS } from './treatments'

export type BookingPreset = Partial<BookingDetails>

const SERVICE_IDS = new Map<unknown, BookableService>([
  ['cupping', 'Cupping Therapy'],
  ['unani-consultation', 'Unani Consultation'],
  ['acupressure', 'Acupressure Therapy'],
])

const TREATMENT_PAGES = [
  { service: 'Unani Consultation', treatments: UNANI_TREATMENTS },
  { service: 'Acupressure Therapy', treatments: ACUPRESSURE_TREATMENTS },
] as const

/** What a link's ?service= and ?treatment= fill in. An unknown value fills in nothing. */
export function bookingPreset(query: { service?: unknown; treatment?: unknown }): BookingPreset {
  for (const { service, treatments } of TREATMENT_PAGES) {
    const treatment = treatments.find(({ id }) => id === query.treatment)
    if (treatment) return { service, notes: `I would like to ask about: ${treatment.name}` }
  }
  return { service: SERVICE_IDS.get(query.service) }
}
