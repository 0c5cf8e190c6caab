import { srcSetOf, type Photo } from '@/domain/catalogue/pictures'
import type { Media } from '@/payload-types'

export function toPhoto(media: Media | string | null | undefined): Photo | null {
  if (!media || typeof media === 'string' || !media.url || !media.width || !media.height)
    return null
  const { small, medium } = media.sizes ?? {}
  return {
    src: medium?.url ?? media.url,
    srcSet: srcSetOf([small, medium, media]),
    alt: media.alt ?? '',
    width: media.width,
    height: media.height,
    focus: { x: media.focalX ?? 50, y: media.focalY ?? 50 },
  }
}
