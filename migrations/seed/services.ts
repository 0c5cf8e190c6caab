import type { Service } from '@/payload-types'

export type ServiceSeed = Pick<Service, 'label'> & Partial<Service>

const first = (key: string, label: string): ServiceSeed => ({ key, label, featured: true })

const withPage = (slug: string, label: string, minutes: number, rupees: number): ServiceSeed => ({
  ...{ key: slug, slug, label, minutes },
  pricePaise: rupees * 100,
})

const onChart = (key: string, label: string, rupees: number): ServiceSeed => ({
  ...{ key, label },
  pricePaise: rupees * 100,
  bookableOnline: false,
})

/** In the order in which lists show them. */
export const SERVICE_SEEDS: ServiceSeed[] = [
  first('unani-consultation', 'Unani Consultation'),
  first('cupping', 'Cupping Therapy'),
  // Older links spell it with a double c.
  { ...first('acupressure', 'Acupressure Therapy'), labels: ['Accupressure Therapy'] },
  first('not-decided', 'Not decided Yet'),

  withPage('dry-cupping', 'Dry Cupping', 60, 1500),
  withPage('wet-cupping', 'Wet Cupping (Hijama)', 75, 2000),
  withPage('sports-massage', 'Sports Injury Massage', 75, 2500),
  withPage('deep-tissue-massage', 'Deep Tissue Massage', 90, 2200),
  withPage('leech-therapy', 'Leech Therapy', 90, 3500),
  withPage('steam-bath', 'Steam Bath Therapy', 45, 1200),
  withPage('diet-plans', 'Personal Diet Plans', 60, 2500),
  withPage('oil-massage', 'Herbal Oil Massage', 90, 2000),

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

  onChart('dry-cupping-massage', 'Dry Cupping Massage', 999),
  onChart('sports-gun-massage', 'Sports Gun Massage', 999),
  onChart('sports-scraping', 'Sports Scraping', 1999),
  onChart('sports-combo', 'Sports Combo', 2499),
  onChart('facial-massage', 'Facial Massage', 499),
  onChart('basic-wet-cupping', 'Wet Cupping', 999),
  onChart('unlimited-wet-cupping', 'Unlimited Wet Cupping', 1499),
  onChart('unlimited-cupping-with-scraping', 'Unlimited Dry & Wet Cupping with Scraping', 2499),
  onChart('facial-wet-cupping', 'Facial Wet Cupping', 749),
  { ...onChart('dry-cup', 'Dry Cup', 99), addOn: true },
  { ...onChart('wet-cup', 'Wet Cup', 149), addOn: true },
]
