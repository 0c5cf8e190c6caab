import { Play } from 'lucide-react'
import { EmbedOnRequest } from '@/ui/embed-on-request'

const POSTER = 'flex flex-col items-center justify-center px-5 text-center'

/** With no id it is a trial's sample, and says so. */
export function Video({ title, youtubeId }: { title: string; youtubeId?: string }) {
  const name = <span className="mt-3 line-clamp-2 font-display text-xl text-ivory">{title}</span>
  return (
    <div className="on-dark relative h-52 w-full overflow-hidden rounded-xl bg-forest sm:aspect-video sm:h-auto">
      <div className="lattice absolute inset-0 text-ivory/10" />
      {youtubeId ? (
        <EmbedOnRequest
          src={`https://www.youtube-nocookie.com/embed/${youtubeId}?autoplay=1&rel=0`}
          href={`https://www.youtube.com/watch?v=${youtubeId}`}
          title={title}
          className={`group ${POSTER}`}
        >
          <span className="grid size-16 place-items-center rounded-full bg-ivory text-forest transition-colors group-hover:bg-brass-light">
            <Play aria-hidden fill="currentColor" />
          </span>
          <span className="sr-only">Play video: </span>
          {name}
          <span className="text-sm">Loads from YouTube when you press play</span>
        </EmbedOnRequest>
      ) : (
        <p className={`absolute inset-0 ${POSTER}`}>
          <span className="eyebrow rounded-full border border-brass px-3 py-1">Sample</span>
          {name}
          <span className="mt-1 max-w-xs text-sm">
            The clinic’s own video plays here once staff add it under Clinic details.
          </span>
        </p>
      )}
    </div>
  )
}
