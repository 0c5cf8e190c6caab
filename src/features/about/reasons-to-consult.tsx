import { REASONS_TO_CONSULT } from '@/content/about'
import { Section, SectionHeading } from '@/ui/layout/section'

export function ReasonsToConsult() {
  return (
    <Section className="grid gap-x-20 gap-y-8 md:grid-cols-[2fr_3fr]">
      <SectionHeading eyebrow="Conditions we see" title="What people consult us about">
        These are reasons to come and talk. What can be done differs from person to person, and we
        promise no result.
      </SectionHeading>
      <dl className="divide-y divide-line border-y border-line">
        {REASONS_TO_CONSULT.map(({ area, reasons }) => (
          <div key={area} className="grid items-baseline gap-x-6 py-4 lg:grid-cols-[14rem_1fr]">
            <dt className="font-display text-lg text-forest">{area}</dt>
            <dd className="text-muted">{reasons}</dd>
          </div>
        ))}
      </dl>
    </Section>
  )
}
