import type { BookingPreset } from '@/domain/booking/booking-form'
import { isOfferedOnline, linkedService } from '@/domain/catalogue/service'
import { treatmentsOf } from '@/domain/pages/pages'
import type { Deps } from '@/server/deps'
import { readPage, type PageContext } from './read-page'

/** What a link's ?service= and ?treatment= fill in. An unknown value fills in nothing. */
export async function readBookingPreset(
  deps: Deps,
  context: PageContext,
  query: { service?: unknown; treatment?: unknown },
): Promise<BookingPreset> {
  for (const key of query.treatment ? (['unani', 'acupressure'] as const) : []) {
    const page = await readPage(deps, key, context)
    const card = treatmentsOf(page).find(({ id }) => id === query.treatment)
    if (card)
      return {
        service: (card.service ?? page.services[0])?.label,
        notes: `I would like to ask about: ${card.title}`,
      }
  }
  const service = linkedService(context.services, query.service)
  return { service: service && isOfferedOnline(service) ? service.label : undefined }
}
