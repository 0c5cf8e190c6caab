import clsx from 'clsx'
import { Play } from 'lucide-react'
import { imageAddress } from '@/domain/addresses'
import type { PostImage as Image } from '@/domain/post'
import { videoPlayer } from '@/domain/video'
import { EmbedOnRequest } from '@/ui/embed-on-request'
import { PostImage } from './post-image'
import type { StoredNode } from './stored-node'

export const ARTICLE_IMAGE_SIZES = '(min-width: 48rem) 42rem, 90vw'

function figure(image: Image, format: StoredNode['format']) {
  const side =
    format === 'left' || format === 'start'
      ? 'justify-start'
      : format === 'right' || format === 'end'
        ? 'justify-end'
        : 'justify-center'
  return (
    <figure className={clsx('my-8 flex items-start', side)}>
      <PostImage image={image} sizes={ARTICLE_IMAGE_SIZES} className="min-w-0 rounded-xl" />
    </figure>
  )
}

/** A picture that staff have since deleted leaves only its id, and shows nothing. */
export function upload({ value, format }: StoredNode) {
  if (typeof value !== 'object') return null
  const { url, alt, width, height, sizes } = value
  const srcSet = [sizes?.small, sizes?.medium, value]
    .flatMap((size) => (size ? `${size.url} ${size.width}w` : []))
    .join(', ')
  return figure({ src: sizes?.medium?.url ?? url, srcSet, alt, width, height }, format)
}

export function linkedImage({ fields: { url, alt }, format }: StoredNode) {
  const src = imageAddress(url)
  return src && figure({ src, alt }, format)
}

export function video({ fields }: StoredNode) {
  const player = videoPlayer(fields.url)
  if (!player) return null
  const title = fields.title || `Video on ${player.host}`
  return (
    <div className="on-dark relative my-8 h-52 overflow-hidden rounded-xl bg-forest sm:aspect-video sm:h-auto">
      <div className="lattice absolute inset-0 text-ivory/10" />
      <EmbedOnRequest
        src={player.src}
        href={player.href}
        title={title}
        className="group flex flex-col items-center justify-center px-5 text-center"
      >
        <span className="grid size-16 shrink-0 place-items-center rounded-full bg-ivory text-forest transition-colors group-hover:bg-brass-light">
          <Play aria-hidden fill="currentColor" />
        </span>
        <span className="sr-only">Play video: </span>
        <span dir="auto" className="mt-3 line-clamp-2 font-display text-xl text-ivory">
          {title}
        </span>
        <span className="text-sm">Loads from {player.host} when you press play</span>
      </EmbedOnRequest>
    </div>
  )
}

export function code({ fields }: StoredNode) {
  return (
    <pre
      dir="ltr"
      className="my-8 rounded-xl bg-forest-deep p-5 text-sm/relaxed whitespace-pre-wrap [tab-size:2] text-sage"
    >
      <code>{fields.code}</code>
    </pre>
  )
}
