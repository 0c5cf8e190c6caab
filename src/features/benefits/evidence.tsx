import { rowsOf } from '@/domain/catalogue/copy'
import type { ClinicView } from '@/domain/clinic'
import type { Points } from '@/domain/pages/pages'
import { Picture } from '@/ui/layout/picture'
import { Section } from '@/ui/layout/section'
import { CopyHeading } from '@/ui/pages/copy'

export function Evidence({ photos, copy }: Pick<ClinicView, 'photos'> & { copy: Points }) {
  const points = rowsOf(copy.points)
  if (points.length === 0) return null
  return (
    <Section tone="forest" className="grid items-center gap-x-20 gap-y-10 md:grid-cols-[3fr_2fr]">
      <div>
        <CopyHeading of={copy} />
        {points.map(({ title, text }, index) => (
          <div key={index} className="mt-7">
            <h3 className="text-xl text-brass-light">{title}</h3>
            <p className="mt-1.5">{text}</p>
          </div>
        ))}
      </div>
      <div className="mx-auto w-full max-w-56 bg-brass p-0.5 arch md:max-w-sm">
        <Picture name="dry-cupping" photos={photos} className="aspect-4/5 arch" />
      </div>
    </Section>
  )
}
