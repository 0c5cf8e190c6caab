import type { PageSeed } from './page-seed'

export const prices: PageSeed = {
  key: 'prices',
  seoTitle: 'Services and Prices',
  seoDescription:
    'The price chart for cupping, Hijama and sports massage, with and without steam, and a guide to each therapy at our {city} clinic.',
  keywords: 'Hijama price, cupping price, sports massage price, {city}',
  prices: {
    hero: {
      title: 'What we offer, and what it costs',
      intro:
        'Cupping, massage, steam, leeches and diet. The chart lists our sessions, and each therapy’s page tells you what the visit involves and who should not have it.',
    },
    closing: {
      title: 'Not sure which one you need?',
      intro: 'Choose “Not decided Yet” when you book, and settle it with the doctor when you come.',
    },
  },
}
