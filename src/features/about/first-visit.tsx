import { FIRST_VISIT } from '@/content/about'
import type { ClinicView } from '@/domain/clinic'
import { Journey } from '@/ui/layout/journey'
import { Section, SectionHeading } from '@/ui/layout/section'

export function FirstVisit({ hasWomanPractitioner }: Pick<ClinicView, 'hasWomanPractitioner'>) {
  return (
    <Section tone="parchment">
      <SectionHeading eyebrow="What to expect" title="Your first visit">
        {hasWomanPractitioner && 'If you would like a woman practitioner, tell us when you book.'}
      </SectionHeading>
      <Journey steps={FIRST_VISIT} across className="mt-10" />
    </Section>
  )
}
