import { rowsOf } from '@/domain/catalogue/copy'
import type { PageCopy } from '@/domain/pages/pages'
import { Section } from '@/ui/layout/section'
import { CopyHeading } from '@/ui/pages/copy'
import { LedgerSection } from '@/ui/pages/sections'

/** Why people come, what the course is, and what the tradition hopes of it. */
export function DetoxExplained({ copy }: { copy: PageCopy<'detox'> }) {
  const [phases, benefits] = [rowsOf(copy.phases.points), rowsOf(copy.benefits.points)]
  return (
    <>
      <LedgerSection copy={copy.problems} />

      {phases.length > 0 && (
        <Section tone="sage">
          <CopyHeading of={copy.phases} className="mx-auto text-center" />
          <ol className="mx-auto mt-10 grid max-w-4xl gap-6 md:grid-cols-2 md:gap-10">
            {phases.map(({ id, title, meaning, duration, text }) => (
              <li
                key={id}
                className="rounded-t-[14rem] bg-paper px-7 pt-16 pb-9 text-center outline -outline-offset-8 outline-brass/60 sm:px-11 sm:pt-20 sm:pb-12"
              >
                <p className="text-brass-ink">{meaning}</p>
                <h3 className="mt-1 text-5xl">{title}</h3>
                <p className="eyebrow mt-4">{duration}</p>
                <p className="mt-4 text-muted">{text}</p>
              </li>
            ))}
          </ol>
        </Section>
      )}

      {benefits.length > 0 && (
        <Section>
          <CopyHeading of={copy.benefits} />
          <ul className="mt-10 grid gap-px overflow-hidden rounded-2xl border border-line sm:grid-cols-2 lg:grid-cols-3">
            {benefits.map(({ id, title, text }) => (
              <li key={id} className="bg-paper p-6 ring ring-line sm:p-8 lg:even:bg-parchment">
                <h3 className="text-xl sm:text-2xl">{title}</h3>
                <p className="mt-2 text-muted">{text}</p>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  )
}
