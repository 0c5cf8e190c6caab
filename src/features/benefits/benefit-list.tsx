import { rowsOf } from '@/domain/catalogue/copy'
import type { Points } from '@/domain/pages/pages'
import { Section } from '@/ui/layout/section'
import { CopyHeading } from '@/ui/pages/copy'

export function BenefitList({ copy }: { copy: Points }) {
  const points = rowsOf(copy.points)
  if (points.length === 0) return null
  return (
    <Section>
      <CopyHeading of={copy} />
      <ol className="mt-10 divide-y divide-line border-t border-line">
        {points.map(({ title, text }, index) => (
          <li
            key={index}
            className="grid items-baseline gap-x-12 gap-y-2 py-7 last:pb-0 md:grid-cols-[2fr_3fr]"
          >
            <h3 className="flex items-baseline gap-4 text-2xl sm:gap-6">
              <span aria-hidden className="min-w-5 shrink-0 text-brass-ink sm:text-4xl">
                {index + 1}
              </span>
              {title}
            </h3>
            <p className="text-muted">{text}</p>
          </li>
        ))}
      </ol>
    </Section>
  )
}
