import clsx from 'clsx'
import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import type { videoPlayer } from '@/domain/posts/video'
import { EmbedOnRequest } from './embed-on-request'

const POSTER = 'flex flex-col items-center justify-center px-5 text-center'

interface VideoPanelProps {
  title: string
  player: ReturnType<typeof videoPlayer>
  className?: string
  /** Why there is no player, in a trial's sample. */
  children?: ReactNode
}

export function VideoPanel({ title, player, className, children }: VideoPanelProps) {
  const name = (
    <span dir="auto" className="mt-3 line-clamp-2 font-display text-xl text-ivory">
      {title}
    </span>
  )
  return (
    <div
      className={clsx(
        'on-dark relative h-52 w-full overflow-hidden rounded-xl bg-forest sm:aspect-video sm:h-auto',
        className,
      )}
    >
      <div className="lattice absolute inset-0 text-ivory/10" />
      {player ? (
        <EmbedOnRequest
          src={player.src}
          href={player.href}
          title={title}
          className={`group ${POSTER}`}
        >
          <span className="grid size-16 shrink-0 place-items-center rounded-full bg-ivory text-forest transition-colors group-hover:bg-brass-light">
            <Play aria-hidden fill="currentColor" />
          </span>
          <span className="sr-only">Play video: </span>
          {name}
          <span className="text-sm">Loads from {player.host} when you press play</span>
        </EmbedOnRequest>
      ) : (
        <p className={`absolute inset-0 ${POSTER}`}>
          <span className="eyebrow rounded-full border border-brass px-3 py-1">Sample</span>
          {name}
          <span className="mt-1 max-w-xs text-sm">{children}</span>
        </p>
      )}
    </div>
  )
}
