import type { Service } from '@/payload-types'
import { DRY_CUPPING, WET_CUPPING } from './service-pages/cupping'
import { DEEP_TISSUE_MASSAGE, OIL_MASSAGE, SPORTS_MASSAGE } from './service-pages/massage'
import type { ServicePageSeed } from './service-pages/page-seed'
import { DIET_PLANS, LEECH_THERAPY, STEAM_BATH } from './service-pages/regimen'

type ServiceSeed = Pick<Service, 'label'> & Partial<Service>

const first = (key: string, label: string): ServiceSeed => ({ key, label, featured: true })

const withPage = (
  page: ServicePageSeed,
  label: string,
  minutes: number,
  rupees: number,
): ServiceSeed => ({
  ...{ ...page, label, minutes },
  ...{ key: page.slug, slugs: [page.slug] },
  pricePaise: rupees * 100,
})

const under =
  (chartHeading: string) =>
  (key: string, label: string, rupees: number, withSteam?: number): ServiceSeed => ({
    ...{ key, label, chartHeading },
    pricePaise: rupees * 100,
    withSteamPaise: withSteam ? withSteam * 100 : null,
    onChart: true,
    bookableOnline: false,
  })

const massage = under('Massage and dry cupping')
const wetCupping: typeof massage = (...row) => ({
  ...under('Wet cupping (Hijama)')(...row),
  sunnahDays: true,
})
const addOns = under('Add-ons')

/** In the order in which lists show them. */
export const SERVICE_SEEDS: ServiceSeed[] = [
  first('unani-consultation', 'Unani Consultation'),
  { ...first('cupping', 'Cupping Therapy'), sunnahDays: true },
  // Older links spell it with a double c.
  { ...first('acupressure', 'Acupressure Therapy'), labels: ['Accupressure Therapy'] },
  first('not-decided', 'Not decided Yet'),

  withPage(DRY_CUPPING, 'Dry Cupping', 60, 1500),
  {
    ...massage('dry-cupping-massage', 'Dry Cupping Massage', 999, 1749),
    sameTherapyAs: 'dry-cupping',
  },
  { ...withPage(WET_CUPPING, 'Wet Cupping (Hijama)', 75, 2000), sunnahDays: true },
  { ...wetCupping('basic-wet-cupping', 'Wet Cupping', 999), sameTherapyAs: 'wet-cupping' },
  withPage(SPORTS_MASSAGE, 'Sports Injury Massage', 75, 2500),
  withPage(DEEP_TISSUE_MASSAGE, 'Deep Tissue Massage', 90, 2200),
  withPage(LEECH_THERAPY, 'Leech Therapy', 90, 3500),
  withPage(STEAM_BATH, 'Steam Bath Therapy', 45, 1200),
  withPage(DIET_PLANS, 'Personal Diet Plans', 60, 2500),
  {
    ...withPage(OIL_MASSAGE, 'Herbal Oil Massage', 90, 2000),
    hasCard: false,
    inFooter: true,
    shortName: 'Oil Massage',
  },

  {
    key: 'greek-regimen',
    label: 'Greek Regimen Therapy',
    hasOwnHours: true,
    hours: {
      periods: [
        {
          days: ['monday', 'tuesday', 'wednesday', 'thursday', 'saturday'],
          opens: '11:00',
          closes: '13:00',
        },
        {
          days: ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'],
          opens: '16:30',
          closes: '19:30',
        },
      ],
      slotAtClosing: false,
    },
  },
  { key: 'detox-consultation', label: 'Full Body Detox Consultation' },
  { key: 'munzij-mushil', label: 'Munzij-Mushil Therapy' },
  { key: 'detox-cupping', label: 'Detox + Cupping Therapy' },
  { key: 'detox-acupressure', label: 'Detox + Acupressure Therapy' },

  massage('sports-gun-massage', 'Sports Gun Massage', 999, 1749),
  massage('sports-scraping', 'Sports Scraping', 1999, 2749),
  massage('sports-combo', 'Sports Combo', 2499, 2999),
  massage('facial-massage', 'Facial Massage', 499),
  wetCupping('unlimited-wet-cupping', 'Unlimited Wet Cupping', 1499),
  wetCupping('unlimited-cupping-with-scraping', 'Unlimited Dry & Wet Cupping with Scraping', 2499),
  wetCupping('facial-wet-cupping', 'Facial Wet Cupping', 749),
  { ...addOns('dry-cup', 'Dry Cup', 99), addOn: true },
  { ...addOns('wet-cup', 'Wet Cup', 149), addOn: true },
]
