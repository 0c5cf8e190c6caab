'use client'

import { Link, useAllFormFields } from '@payloadcms/ui'
import { disagrees, figuresIn, type StatedFigure } from '@/domain/catalogue/stated-figures'
import { formatPaise } from '@/domain/money/paise'

const quoted = (figures: string[]) =>
  new Intl.ListFormat('en-IN').format([...new Set(figures)].map((figure) => `“${figure}”`))

/** Where the site spells out a length or a price other than the one in the form. */
export function FigureAdvice({ onPages }: { onPages: StatedFigure[] }) {
  const [fields] = useAllFormFields()
  const [minutes, pricePaise, withSteamPaise] = ['minutes', 'pricePaise', 'withSteamPaise']
    .map((name) => fields[name]?.value)
    .map((value) => (typeof value === 'number' && Number.isInteger(value) ? value : null))
  const differs = (figure: string) => disagrees(figure, { minutes, pricePaise, withSteamPaise })
  const saidIn = (paths: string[]) =>
    paths
      .map((path) => fields[path]?.value)
      .flatMap((value) => (typeof value === 'string' ? figuresIn(value) : []))
      .filter(differs)

  const [paths, inSearch] = [Object.keys(fields), (path: string) => path.startsWith('seo')]
  const own = [
    { where: 'Its name or its page', figures: saidIn(paths.filter((path) => !inSearch(path))) },
    { where: 'Its page, under In search results,', figures: saidIn(paths.filter(inSearch)) },
  ].filter(({ figures }) => figures.length > 0)
  const stated = onPages.filter(({ figure }) => differs(figure))
  const pages = new Map(stated.map(({ pageId, pageName }) => [pageId, pageName]))
  const steam = withSteamPaise && withSteamPaise < (pricePaise ?? 0) ? withSteamPaise : null

  if (own.length + pages.size === 0 && !steam) return null
  return (
    <section className="advice advice__warnings" aria-label="Other figures on the site">
      <h4>Other figures on the site</h4>
      {steam && (
        <p>Under Price chart it is {formatPaise(steam)} with steam, which is less than without.</p>
      )}
      {own.map(({ where, figures }) => (
        <p key={where}>
          {where} says {quoted(figures)}.
        </p>
      ))}
      {[...pages].map(([id, name]) => (
        <p key={id}>
          <Link href={`/admin/collections/pages/${id}`} prefetch={false}>
            {name}
          </Link>{' '}
          says {quoted(stated.filter(({ pageId }) => pageId === id).map(({ figure }) => figure))}.
        </p>
      ))}
      <p>These do not follow the length and price here. You can still publish.</p>
    </section>
  )
}
