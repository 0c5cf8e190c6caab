import clsx from 'clsx'
import { imageAddress } from '@/domain/posts/addresses'
import { srcSetOf } from '@/domain/catalogue/pictures'
import type { PostImage as Image } from '@/domain/posts/post'
import { videoPlayer } from '@/domain/posts/video'
import { VideoPanel } from '@/ui/controls/video-panel'
import { PostImage } from '@/features/blog/post-image'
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
  return figure(
    {
      src: sizes?.medium?.url ?? url,
      srcSet: srcSetOf([sizes?.small, sizes?.medium, value]),
      alt,
      width,
      height,
    },
    format,
  )
}

export function linkedImage({ fields: { url, alt }, format }: StoredNode) {
  const src = imageAddress(url)
  return src && figure({ src, alt }, format)
}

export function video({ fields }: StoredNode) {
  const player = videoPlayer(fields.url)
  if (!player) return null
  const title = fields.title || `Video on ${player.host}`
  return <VideoPanel title={title} player={player} className="my-8" />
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
