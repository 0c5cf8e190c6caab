import type { ComponentProps, ReactNode } from 'react'
import type { Step } from '@/content/catalogue/therapy-copy'
import { linesOf, rowsOf } from '@/domain/catalogue/copy'
import type { Heading, PageCopy, Points } from '@/domain/pages/pages'
import { Journey } from '@/ui/layout/journey'
import { Ledger } from '@/ui/layout/ledger'
import { Section } from '@/ui/layout/section'
import { SuitabilityPair } from '@/ui/layout/suitability-pair'
import { CopyHeading } from './copy'

type Band = Pick<ComponentProps<typeof Section>, 'id' | 'tone'>

export function StepsSection({
  copy,
  ...band
}: Band & { copy: Heading & { steps?: Step[] | null } }) {
  const steps = rowsOf(copy.steps)
  if (steps.length === 0) return null
  return (
    <Section {...band}>
      <CopyHeading of={copy} />
      <Journey steps={steps} across className="mt-10" />
    </Section>
  )
}

export function LedgerSection({ copy, ...band }: Band & { copy: Points }) {
  const points = rowsOf(copy.points)
  if (points.length === 0) return null
  return (
    <Section {...band} className="grid gap-10 lg:grid-cols-[2fr_3fr] lg:gap-16">
      <CopyHeading of={copy} />
      <Ledger points={points} />
    </Section>
  )
}

interface SuitabilitySectionProps {
  copy: PageCopy<'cupping'>['suitability']
  children: ReactNode
}

export function SuitabilitySection({ copy, children }: SuitabilitySectionProps) {
  return (
    <Section>
      <CopyHeading of={copy} />
      <SuitabilityPair
        lists={{ suitable: linesOf(copy.suitable), notSuitable: linesOf(copy.notSuitable) }}
        suitableTitle={copy.suitableTitle}
        notSuitableTitle={copy.notSuitableTitle}
      />
      {children}
    </Section>
  )
}
