import { HIJAMA_EVIDENCE } from '@/content/hijama-benefits'
import type { ClinicView } from '@/domain/clinic'
import { Picture } from '@/ui/layout/picture'
import { Section, SectionHeading } from '@/ui/layout/section'

export function Evidence({ photos }: Pick<ClinicView, 'photos'>) {
  return (
    <Section tone="forest" className="grid items-center gap-x-20 gap-y-10 md:grid-cols-[3fr_2fr]">
      <div>
        <SectionHeading eyebrow="An honest account" title="What is known, and what is not" />
        {HIJAMA_EVIDENCE.map(({ title, text }) => (
          <div key={title} className="mt-7">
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
