import type { Photo } from '@/domain/pictures'
import type { Media } from '@/payload-types'

export function toPhoto(media: Media | string | null | undefined): Photo | null {
  if (!media || typeof media === 'string' || !media.url || !media.width || !media.height)
    return null
  const { small, medium } = media.sizes ?? {}
  return {
    src: medium?.url ?? media.url,
    srcSet: [small, medium, media]
      .flatMap((size) => (size?.url && size.width ? `${size.url} ${size.width}w` : []))
      .join(', '),
    alt: media.alt ?? '',
    width: media.width,
    height: media.height,
  }
}
