import { linesOf } from '@/domain/catalogue/copy'
import type { PageCopy } from '@/domain/pages/pages'
import { Section } from '@/ui/layout/section'
import { CopyHeading, Paragraphs } from '@/ui/pages/copy'

export function Approach({ copy }: { copy: PageCopy<'about'>['approach'] }) {
  if (linesOf(copy.text).length === 0) return null
  return (
    <Section className="grid gap-x-20 gap-y-6 md:grid-cols-[2fr_3fr]">
      <CopyHeading of={copy} />
      <div className="space-y-5 text-muted sm:text-lg">
        <Paragraphs text={copy.text} />
      </div>
    </Section>
  )
}
