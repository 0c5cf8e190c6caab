import clsx from 'clsx'
import type { Photo, PictureName } from '@/domain/catalogue/pictures'

interface PictureProps {
  name: PictureName
  /** The clinic's uploads; one under `name` takes the drawing's place. */
  photos?: Partial<Record<PictureName, Photo>>
  /** Sets the box: an aspect ratio, and `arch` or rounded corners. */
  className?: string
  sizes?: string
  /** For the picture on the first screen. */
  eager?: boolean
}

export function Picture({
  name,
  photos,
  className,
  sizes = '(min-width: 64rem) 30rem, 90vw',
  eager,
}: PictureProps) {
  const photo = photos?.[name]
  return (
    <img
      src={photo?.src ?? `/illustrations/${name}.svg`}
      srcSet={photo?.srcSet}
      sizes={photo && sizes}
      alt={photo?.alt ?? ''}
      width={800}
      height={800}
      loading={eager ? 'eager' : 'lazy'}
      fetchPriority={eager ? 'high' : undefined}
      className={clsx('w-full bg-sage object-cover', className)}
    />
  )
}
