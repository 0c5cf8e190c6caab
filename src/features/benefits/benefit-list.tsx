import { HIJAMA_BENEFITS } from '@/content/hijama-benefits'
import { Section, SectionHeading } from '@/ui/layout/section'

export function BenefitList() {
  return (
    <Section>
      <SectionHeading eyebrow="Why people come" title="What they look for in the cups" />
      <ol className="mt-10 divide-y divide-line border-t border-line">
        {HIJAMA_BENEFITS.map(({ title, detail }, index) => (
          <li
            key={title}
            className="grid items-baseline gap-x-12 gap-y-2 py-7 last:pb-0 md:grid-cols-[2fr_3fr]"
          >
            <h3 className="flex items-baseline gap-4 text-2xl sm:gap-6">
              <span aria-hidden className="w-5 text-brass-ink sm:text-4xl">
                {index + 1}
              </span>
              {title}
            </h3>
            <p className="text-muted">{detail}</p>
          </li>
        ))}
      </ol>
    </Section>
  )
}
