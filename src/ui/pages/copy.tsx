import { linesOf } from '@/domain/catalogue/copy'
import type { Heading } from '@/domain/pages/pages'
import { SectionHeading } from '@/ui/layout/section'

export function CopyHeading({ of, className }: { of: Heading; className?: string }) {
  return (
    <SectionHeading eyebrow={of.eyebrow} title={of.title} className={className}>
      {of.intro}
    </SectionHeading>
  )
}

export function Paragraphs({ text, className }: { text?: string | null; className?: string }) {
  return linesOf(text).map((paragraph, index) => (
    <p key={index} className={className}>
      {paragraph}
    </p>
  ))
}
