'use client'

import { useState } from 'react'
import { framing } from '@/domain/catalogue/framing'
import type { PostImage as Image } from '@/domain/posts/post'

interface PostImageProps {
  image: Image
  sizes: string
  className: string
  /** The width over the height of a box that crops the picture. */
  frame?: number
  /** For the picture on the first screen. */
  eager?: boolean
}

export function PostImage({ image, sizes, className, frame, eager }: PostImageProps) {
  const [outcome, setOutcome] = useState<{ src: string; loaded: boolean }>()
  const known = outcome?.src === image.src ? outcome : undefined
  const settle = (loaded: boolean) => setOutcome({ src: image.src, loaded })

  if (known?.loaded === false)
    return (
      <span
        className={`grid min-h-16 w-full place-items-center border border-line bg-parchment p-1 text-center text-sm/tight text-muted ${className}`}
      >
        Image unavailable
      </span>
    )
  return (
    <img
      src={image.src}
      srcSet={image.srcSet}
      alt={image.alt}
      // The browser may have finished with it before React listened.
      ref={(element) => {
        if (!known && element?.complete) settle(element.naturalWidth > 0)
      }}
      onLoad={() => settle(true)}
      onError={() => settle(false)}
      sizes={image.srcSet && sizes}
      {...(frame && framing(image, frame, sizes))}
      width={image.width ?? (known ? undefined : 800)}
      height={image.height ?? (known ? undefined : 600)}
      loading={eager ? 'eager' : 'lazy'}
      fetchPriority={eager ? 'high' : undefined}
      referrerPolicy="no-referrer"
      className={known ? className : `bg-sage ${className}`}
    />
  )
}
