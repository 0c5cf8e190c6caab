import { ArrowRight } from 'lucide-react'
import Link from 'next/link'
import { rowsOf } from '@/domain/catalogue/copy'
import type { ServicePage } from '@/domain/catalogue/service-page'
import type { ClinicView } from '@/domain/clinic'
import { PAGES, type PageCopy } from '@/domain/pages/pages'
import { BookServiceLink } from '@/ui/clinic/book-service-link'
import { Picture } from '@/ui/layout/picture'
import { Section } from '@/ui/layout/section'
import { CopyHeading } from '@/ui/pages/copy'

interface CoreServicesProps extends Pick<ClinicView, 'photos'> {
  copy: PageCopy<'home'>['therapies']
  services: ServicePage[]
}

/** The page's own cards, then those of the services that ask for one. */
export function CoreServices({ photos, copy, services }: CoreServicesProps) {
  const cards = [
    ...rowsOf(copy.cards).map((card) => ({
      ...card,
      path: PAGES[card.page].path,
      picture: { name: PAGES[card.page].picture, photos },
      service: null,
    })),
    ...services
      .filter(({ onHome }) => onHome)
      .map((service) => ({
        ...service,
        kind: service.unaniName,
        title: service.label,
        text: service.summary,
        service,
      })),
  ]
  if (cards.length === 0) return null
  return (
    <Section className="grid items-start gap-x-16 gap-y-8 lg:grid-cols-[4fr_7fr]">
      <CopyHeading of={copy} className="lg:sticky lg:top-32" />
      <ul className="divide-y divide-line">
        {cards.map(({ id, path, picture, kind, title, text, service }) => (
          <li
            key={id}
            className="group relative grid grid-cols-[6rem_1fr] gap-x-5 gap-y-4 py-8 first:pt-0 last:pb-0 sm:grid-cols-[11rem_1fr] sm:gap-x-9 sm:gap-y-2"
          >
            <Picture {...picture} sizes="11rem" className="aspect-4/5 arch sm:row-span-2" />
            <div className="self-end">
              <p className="font-accent text-brass-ink italic">{kind}</p>
              <h3 className="text-2xl sm:text-3xl">{title}</h3>
            </div>
            <div className="max-sm:col-span-2">
              <p className="text-muted">{text}</p>
              <Link
                href={path}
                className="link mt-3 mr-5 inline-flex items-center gap-1.5 after:absolute after:inset-0"
              >
                Learn More<span className="sr-only"> about {title}</span>
                <ArrowRight
                  aria-hidden
                  size={18}
                  className="transition-transform group-hover:translate-x-1"
                />
              </Link>
              {service && <BookServiceLink service={service} />}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  )
}
