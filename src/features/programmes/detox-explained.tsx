import { DETOX_BENEFITS, DETOX_PHASES, DETOX_PROBLEMS } from '@/content/catalogue/full-body-detox'
import { Ledger } from '@/ui/layout/ledger'
import { Section, SectionHeading } from '@/ui/layout/section'

/** Why people come, what the course is, and what the tradition hopes of it. */
export function DetoxExplained() {
  return (
    <>
      <Section className="grid gap-10 lg:grid-cols-[2fr_3fr] lg:gap-16">
        <SectionHeading eyebrow="Why people ask" title="Not quite ill, and not quite well">
          These complaints have many causes, and some need a blood test rather than a detox. Finding
          out which is the first job of the consultation.
        </SectionHeading>
        <Ledger points={DETOX_PROBLEMS} />
      </Section>

      <Section tone="sage">
        <SectionHeading
          eyebrow="What the detox is"
          title="Two phases, always in this order"
          className="mx-auto text-center"
        />
        <ol className="mx-auto mt-10 grid max-w-4xl gap-6 md:grid-cols-2 md:gap-10">
          {DETOX_PHASES.map(({ name, meaning, duration, text }) => (
            <li
              key={name}
              className="rounded-t-[14rem] bg-paper px-7 pt-16 pb-9 text-center outline -outline-offset-8 outline-brass/60 sm:px-11 sm:pt-20 sm:pb-12"
            >
              <p className="text-brass-ink">{meaning}</p>
              <h3 className="mt-1 text-5xl">{name}</h3>
              <p className="eyebrow mt-4">{duration}</p>
              <p className="mt-4 text-muted">{text}</p>
            </li>
          ))}
        </ol>
      </Section>

      <Section>
        <SectionHeading eyebrow="Benefits" title="What the tradition sets out to do">
          These are the aims of Unani physicians, in their own terms. Nobody can promise them to
          you.
        </SectionHeading>
        <ul className="mt-10 grid gap-px overflow-hidden rounded-2xl border border-line bg-line sm:grid-cols-2 lg:grid-cols-3">
          {DETOX_BENEFITS.map(({ title, text }) => (
            <li key={title} className="bg-paper p-6 sm:p-8 lg:even:bg-parchment">
              <h3 className="text-xl sm:text-2xl">{title}</h3>
              <p className="mt-2 text-muted">{text}</p>
            </li>
          ))}
        </ul>
      </Section>
    </>
  )
}
