import type { Photo } from '@/domain/catalogue/pictures'
import type { Palette } from './palette'

export interface Brand {
  palette: Palette
  logo: Photo | null
  /** Changes with each save, and gives the icons an address that no browser has cached. */
  version: number
}

/** A logo this wide spells the clinic's name out, so the name is not set beside it. */
export const isWordmark = ({ width, height }: Pick<Photo, 'width' | 'height'>) => width > 2 * height

export const BRAND_FILES = ['favicon.ico', 'apple-icon.png', 'logo.png'] as const
export type BrandFile = (typeof BRAND_FILES)[number]

export const brandFilePath = (file: BrandFile, { version }: Brand) => `/${file}?v=${version}`

/** The mark of a clinic with no logo, a sprig inside an arch, in a box of 32 by 40. */
export const MARK = {
  arch: 'M1 40V17C1 8 11 5 16 0c5 5 15 8 15 17v23Z',
  sprig:
    'M15.4 19h1.2v16h-1.2zM16 9c3.4 3.5 3.4 7.5 0 11-3.4-3.5-3.4-7.5 0-11ZM16 26c.4-4.3 3.2-6.9 8-7-.4 4.3-3.2 6.9-8 7Zm0 0c-4.8-.1-7.6-2.7-8-7 4.8.1 7.6 2.7 8 7Zm0 6.5c.8-3.4 3.2-5.1 7-4.8-.8 3.4-3.2 5.1-7 4.8Zm0 0c-3.8.3-6.2-1.4-7-4.8 3.8-.3 6.2 1.4 7 4.8Z',
}
