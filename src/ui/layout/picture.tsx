import clsx from 'clsx'
import { ARCH, framing } from '@/domain/catalogue/framing'
import type { Photo, PictureName } from '@/domain/catalogue/pictures'

interface FrameProps {
  /** Sets the box: an aspect ratio, and `arch` or rounded corners. */
  className?: string
  /** The box's width over its height, at its tallest. */
  frame?: number
  /** The box's width, in plain `rem`, `vw` or `px`. */
  sizes?: string
  /** For the picture on the first screen. */
  eager?: boolean
}

const boxed = ({ className, eager }: FrameProps) =>
  ({
    width: 800,
    height: 800,
    loading: eager ? 'eager' : 'lazy',
    fetchPriority: eager ? 'high' : undefined,
    className: clsx('w-full bg-sage object-cover', className),
  }) as const

/** An uploaded photo, cropped around its focal point. */
export function FramedPhoto({ photo, ...box }: FrameProps & { photo: Photo }) {
  const { frame = ARCH, sizes = '(min-width: 64rem) 30rem, 90vw' } = box
  const { src, srcSet, alt } = photo
  return (
    <img src={src} srcSet={srcSet} alt={alt} {...framing(photo, frame, sizes)} {...boxed(box)} />
  )
}

interface PictureProps extends FrameProps {
  name: PictureName
  /** The clinic's uploads; one under `name` takes the drawing's place. */
  photos?: Partial<Record<PictureName, Photo>>
}

export function Picture({ name, photos, ...box }: PictureProps) {
  const photo = photos?.[name]
  if (photo) return <FramedPhoto photo={photo} {...box} />
  return <img src={`/illustrations/${name}.svg`} alt="" {...boxed(box)} />
}
