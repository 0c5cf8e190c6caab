import { readFile } from 'node:fs/promises'
import type { ComponentProps } from 'react'
import { recolourDrawing, THEME_VARIABLES } from '@/domain/brand/palette'
import type { PictureName } from '@/domain/catalogue/pictures'
import { Picture } from './picture'

/** Inlined in the HTML, which saves a slow phone a request before the first screen is complete. */
async function InlineDrawing({ name }: { name: PictureName }) {
  const svg = await readFile(`public/illustrations/${name}.svg`, 'utf8')
  return (
    <div
      aria-hidden
      className="aspect-4/5 bg-sage arch *:size-full"
      dangerouslySetInnerHTML={{
        __html: recolourDrawing(svg, THEME_VARIABLES).replace(
          '<svg ',
          '<svg preserveAspectRatio="xMidYMid slice" ',
        ),
      }}
    />
  )
}

/** The arched picture that opens a page. One to a page: the drawings use the same ids. */
export function Doorway(
  picture: Pick<ComponentProps<typeof Picture>, 'name' | 'photos' | 'sizes'>,
) {
  return (
    <div className="bg-brass px-0.5 pt-0.5 arch">
      {picture.photos?.[picture.name] ? (
        <Picture {...picture} eager className="aspect-4/5 arch" />
      ) : (
        <InlineDrawing name={picture.name} />
      )}
    </div>
  )
}
