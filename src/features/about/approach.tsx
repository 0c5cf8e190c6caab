import { OUR_APPROACH } from '@/content/about'
import { Section, SectionHeading } from '@/ui/layout/section'

export function Approach() {
  return (
    <Section className="grid gap-x-20 gap-y-6 md:grid-cols-[2fr_3fr]">
      <SectionHeading eyebrow="Our approach" title="The person first, and then the complaint" />
      <div className="space-y-5 text-muted sm:text-lg">
        {OUR_APPROACH.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
    </Section>
  )
}
