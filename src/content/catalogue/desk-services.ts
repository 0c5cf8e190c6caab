import { BOOKABLE_SERVICES } from '@/domain/catalogue/services'
import { MASSAGE_PRICES, WET_CUPPING_PRICES } from './price-chart'
import { SERVICES } from './services'

/** Everything that the desk can book: the forms' services and both price lists. */
export const DESK_SERVICES = [
  ...new Set([
    ...BOOKABLE_SERVICES,
    ...SERVICES.map(({ title }) => title),
    ...[...MASSAGE_PRICES.rows, ...WET_CUPPING_PRICES.rows].map(({ name }) => name),
  ]),
]
