import type { FocalPoint } from './framing'

/** Each drawing in public/illustrations that a photo can replace, with its name for staff. */
export const PICTURES = {
  hero: 'Home page',
  about: 'About page',
  benefits: 'Benefits page',
  contact: 'Contact page',
  booking: 'Booking page',
  unani: 'Unani healthcare',
  cupping: 'Cupping therapy',
  acupressure: 'Acupressure therapy',
  'greek-regimen': 'Greek regimen therapy',
  detox: 'Full body detox',
  'dry-cupping': 'Dry cupping',
  'wet-cupping': 'Wet cupping',
  'sports-massage': 'Sports massage',
  'deep-tissue-massage': 'Deep tissue massage',
  'oil-massage': 'Oil massage',
  'leech-therapy': 'Leech therapy',
  'steam-bath': 'Steam bath',
  'diet-plans': 'Diet plans',
} as const

export type PictureName = keyof typeof PICTURES

export const isPictureName = (name: string): name is PictureName => Object.hasOwn(PICTURES, name)

export interface Photo {
  src: string
  srcSet: string
  alt: string
  width: number
  height: number
  focus: FocalPoint
}

export const srcSetOf = (
  sizes: ({ url?: string | null; width?: number | null } | null | undefined)[],
) =>
  sizes.flatMap((size) => (size?.url && size.width ? `${size.url} ${size.width}w` : [])).join(', ')
