import Link from 'next/link'
import { PROGRAMMES } from '@/content/home'
import type { ClinicView } from '@/domain/clinic'
import { button } from '@/ui/controls/button'
import { Picture } from '@/ui/layout/picture'
import { Section, SectionHeading } from '@/ui/layout/section'

export function Programmes({ photos }: Pick<ClinicView, 'photos'>) {
  return (
    <Section tone="forest">
      <SectionHeading eyebrow="Two signature programmes" title="When one visit is not enough">
        Longer courses from the classical Unani books, planned for you and followed by the doctor
        from the first day to the last.
      </SectionHeading>
      <div className="mt-10 grid gap-x-10 gap-y-14 sm:mt-14 md:grid-cols-2 md:gap-y-0 lg:gap-x-16">
        {PROGRAMMES.map(({ href, picture, kind, title, summary, facts }) => (
          <article key={href} className="flex flex-col">
            <Picture
              name={picture}
              photos={photos}
              frame={5 / 4}
              className="aspect-5/4 rounded-sm border border-brass object-[50%_25%]"
            />
            <p className="mt-6 font-accent text-brass-light italic">{kind}</p>
            <h3 className="text-2xl sm:text-3xl">{title}</h3>
            <p className="mt-3 grow">{summary}</p>
            <dl className="mt-6 grid grid-cols-2 gap-4 border-y border-ivory/20 py-4">
              {facts.map(({ label, value }) => (
                <div key={label}>
                  <dt className="text-sm">{label}</dt>
                  <dd className="font-semibold text-ivory">{value}</dd>
                </div>
              ))}
            </dl>
            <Link href={href} className={button('light', 'mt-6 sm:self-start')}>
              Book Now<span className="sr-only">: {title}</span>
            </Link>
          </article>
        ))}
      </div>
    </Section>
  )
}
