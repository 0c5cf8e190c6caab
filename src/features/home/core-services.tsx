import { ArrowRight } from 'lucide-react'
import Link from 'next/link'
import { rowsOf } from '@/domain/catalogue/copy'
import type { ClinicView } from '@/domain/clinic'
import { PAGES, type PageCopy } from '@/domain/pages/pages'
import { Picture } from '@/ui/layout/picture'
import { Section } from '@/ui/layout/section'
import { CopyHeading } from '@/ui/pages/copy'

export function CoreServices({
  photos,
  copy,
}: Pick<ClinicView, 'photos'> & { copy: PageCopy<'home'>['therapies'] }) {
  const cards = rowsOf(copy.cards)
  if (cards.length === 0) return null
  return (
    <Section className="grid items-start gap-x-16 gap-y-8 lg:grid-cols-[4fr_7fr]">
      <CopyHeading of={copy} className="lg:sticky lg:top-32" />
      <ul className="divide-y divide-line">
        {cards.map(({ id, page, kind, title, text }) => (
          <li
            key={id}
            className="group relative grid grid-cols-[6rem_1fr] gap-x-5 gap-y-4 py-8 first:pt-0 last:pb-0 sm:grid-cols-[11rem_1fr] sm:gap-x-9 sm:gap-y-2"
          >
            <Picture
              name={PAGES[page].picture}
              photos={photos}
              sizes="11rem"
              className="aspect-4/5 arch sm:row-span-2"
            />
            <div className="self-end">
              <p className="font-accent text-brass-ink italic">{kind}</p>
              <h3 className="text-2xl sm:text-3xl">{title}</h3>
            </div>
            <div className="max-sm:col-span-2">
              <p className="text-muted">{text}</p>
              <Link
                href={PAGES[page].path}
                className="link mt-3 inline-flex items-center gap-1.5 after:absolute after:inset-0"
              >
                Learn More<span className="sr-only"> about {title}</span>
                <ArrowRight
                  aria-hidden
                  size={18}
                  className="transition-transform group-hover:translate-x-1"
                />
              </Link>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  )
}
