import { rowsOf } from '@/domain/catalogue/copy'
import type { Points } from '@/domain/pages/pages'
import { Section } from '@/ui/layout/section'
import { CopyHeading } from '@/ui/pages/copy'

export function ReasonsToConsult({ copy }: { copy: Points }) {
  const points = rowsOf(copy.points)
  if (points.length === 0) return null
  return (
    <Section className="grid gap-x-20 gap-y-8 md:grid-cols-[2fr_3fr]">
      <CopyHeading of={copy} />
      <dl className="divide-y divide-line border-y border-line wrap-anywhere">
        {points.map(({ title, text }, index) => (
          <div key={index} className="grid items-baseline gap-x-6 py-4 lg:grid-cols-[14rem_1fr]">
            <dt className="font-display text-lg text-forest">{title}</dt>
            <dd className="text-muted">{text}</dd>
          </div>
        ))}
      </dl>
    </Section>
  )
}
