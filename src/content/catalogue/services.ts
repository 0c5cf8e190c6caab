import type { ServiceDetail } from './service-detail'
import { SERVICE_IDS, type ServiceId } from './service-ids'
import { DRY_CUPPING, WET_CUPPING } from './services-cupping'
import { DEEP_TISSUE_MASSAGE, OIL_MASSAGE, SPORTS_MASSAGE } from './services-massage'
import { DIET_PLANS, LEECH_THERAPY, STEAM_BATH } from './services-regimen'
import type { TherapyPage } from './therapy-copy'

const DETAILS: Record<ServiceId, ServiceDetail> = {
  'dry-cupping': DRY_CUPPING,
  'wet-cupping': WET_CUPPING,
  'sports-massage': SPORTS_MASSAGE,
  'deep-tissue-massage': DEEP_TISSUE_MASSAGE,
  'leech-therapy': LEECH_THERAPY,
  'steam-bath': STEAM_BATH,
  'diet-plans': DIET_PLANS,
  'oil-massage': OIL_MASSAGE,
}

export interface Service extends ServiceDetail {
  id: ServiceId
  path: string
}

export const SERVICES: Service[] = SERVICE_IDS.map((id) => ({
  id,
  path: `/service/${id}`,
  ...DETAILS[id],
}))

/** The seven that have a card on /services. */
export const LISTED_SERVICES = SERVICES.filter(({ id }) => id !== 'oil-massage')

export const servicePage = (service: Service): TherapyPage => ({
  path: service.path,
  name: service.title,
  title: service.seoTitle,
  description: service.seoDescription,
  keywords: service.keywords,
})

export const SERVICES_PAGE: TherapyPage = {
  path: '/services',
  name: 'Services and Prices',
  title: 'Services and Prices',
  description:
    'The price chart for cupping, Hijama and sports massage, with and without steam, and a guide to each therapy at our Bangalore clinic.',
  keywords: ['Hijama price', 'cupping price', 'sports massage price', 'Bangalore'],
}
