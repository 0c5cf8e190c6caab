import Link from 'next/link'
import { rowsOf } from '@/domain/catalogue/copy'
import type { ClinicView } from '@/domain/clinic'
import { PAGES, type PageCopy } from '@/domain/pages/pages'
import { button } from '@/ui/controls/button'
import { Picture } from '@/ui/layout/picture'
import { Section } from '@/ui/layout/section'
import { CopyHeading } from '@/ui/pages/copy'

export function Programmes({
  photos,
  copy,
}: Pick<ClinicView, 'photos'> & { copy: PageCopy<'home'>['programmes'] }) {
  const cards = rowsOf(copy.cards)
  if (cards.length === 0) return null
  return (
    <Section tone="forest">
      <CopyHeading of={copy} />
      <div className="mt-10 grid gap-x-10 gap-y-14 sm:mt-14 md:grid-cols-2 lg:gap-x-16">
        {cards.map(({ id, page, kind, title, text, facts }) => (
          <article key={id} className="flex flex-col">
            <Picture
              name={PAGES[page].picture}
              photos={photos}
              frame={5 / 4}
              className="aspect-5/4 rounded-sm border border-brass object-[50%_25%]"
            />
            <p className="mt-6 font-accent text-brass-light italic">{kind}</p>
            <h3 className="text-2xl sm:text-3xl">{title}</h3>
            <p className="mt-3 grow">{text}</p>
            <dl className="mt-6 grid grid-cols-2 gap-4 border-y border-ivory/20 py-4 wrap-anywhere empty:hidden">
              {rowsOf(facts).map((fact) => (
                <div key={fact.id}>
                  <dt className="text-sm">{fact.title}</dt>
                  <dd className="font-semibold text-ivory">{fact.text}</dd>
                </div>
              ))}
            </dl>
            <Link href={PAGES[page].path} className={button('light', 'mt-6 sm:self-start')}>
              Book Now<span className="sr-only">: {title}</span>
            </Link>
          </article>
        ))}
      </div>
    </Section>
  )
}
