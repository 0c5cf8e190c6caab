import { slugify } from '@/domain/posts/slug'
import type { Photo, PictureName } from './pictures'

/** The drawing of a service that has chosen none. */
export const USUAL_DRAWING = 'unani' satisfies PictureName

export const servicePath = (slug: string) => `/service/${slug}`

/** Takes a name, a path or a whole pasted address. Empty if it has no letter or digit. */
export function cleanSlug(typed: string) {
  const end = /(?:^|\/)service\/([^?#]*)/i.exec(typed.trim())?.[1] ?? typed
  try {
    return slugify(decodeURIComponent(end))
  } catch {
    return slugify(end)
  }
}

/** '45–60 minutes', or '60 minutes' where no shorter visit is stated. */
export const describeDuration = (minutes: number, shortest?: number | null) =>
  `${shortest && shortest < minutes ? `${shortest}–` : ''}${minutes} minutes`

interface Point {
  title: string
  text: string
}

/** What the price chart and a service's page both show. */
export interface PricedService {
  id: string
  label: string
  pricePaise: number | null
  withSteamPaise: number | null
  addOn: boolean
  /** The form with this service chosen. Null if it is not booked online. */
  bookingHref: string | null
}

/** A service that has a page, with the settings filled into its text. */
export interface ServicePage extends PricedService {
  key: string
  slug: string
  /** Every slug that it was published under. */
  slugs: string[]
  path: string
  hasCard: boolean
  onHome: boolean
  picture: { name: PictureName; photos: Partial<Record<PictureName, Photo>> }
  /** The path of its own photo's link preview, if it has a photo. */
  sharingPhoto: string | null
  /** Null for an add-on. */
  duration: string | null
  unaniName: string
  summary: string
  about: string[]
  benefits: Point[]
  process: Point[]
  conditions: string[]
  notSuitable: string[]
  aftercare: string[]
  seo: { path: string; name: string; title: string; description: string; keywords: string[] }
}

export interface ServiceLink {
  href: string
  label: string
  inMenu: boolean
  inFooter: boolean
}
