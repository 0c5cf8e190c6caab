import type { ComponentProps } from 'react'
import { Picture } from './picture'

/** The arched picture that opens a page. */
export function Doorway(
  picture: Pick<ComponentProps<typeof Picture>, 'name' | 'photos' | 'sizes'>,
) {
  return (
    <div className="bg-brass px-0.5 pt-0.5 arch">
      {/* Outside a <picture>, React would preload it on every page that prefetches this one. */}
      <picture>
        <Picture {...picture} eager className="aspect-4/5 arch" />
      </picture>
    </div>
  )
}
