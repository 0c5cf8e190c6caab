import type { ReactNode } from 'react'
import { linesOf, rowsOf } from '@/domain/catalogue/copy'
import type { ServicePage } from '@/domain/catalogue/service-page'
import type { PageProps } from '@/domain/pages/pages'
import { Section } from '@/ui/layout/section'
import { ClosingCall } from '@/ui/pages/closing-call'
import { CopyHeading, Paragraphs } from '@/ui/pages/copy'
import { StepsSection, SuitabilitySection } from '@/ui/pages/sections'
import { TherapyJsonLd } from '@/ui/therapy-json-ld'
import { CuppingComparison } from './cupping-comparison'
import { MedicalNote } from './medical-note'
import { ServiceIndex } from './service-index'
import { TherapyTop } from './therapy-top'

export function CuppingTherapy({
  clinic,
  page,
  services,
  sunnahDays,
}: PageProps<'cupping'> & { services: ServicePage[]; sunnahDays: ReactNode }) {
  const { copy } = page
  const comparison = rowsOf(copy.kinds.comparison)
  return (
    <>
      <TherapyJsonLd
        siteUrl={clinic.siteUrl}
        page={page}
        notSuitable={linesOf(copy.suitability.notSuitable)}
      />
      <TherapyTop
        clinic={clinic}
        page={page}
        readOn={{ href: '/services#prices', label: 'See the price chart' }}
      />

      {(copy.kinds.text || comparison.length > 0) && (
        <Section className="grid items-start gap-10 wrap-anywhere lg:grid-cols-[2fr_3fr] lg:gap-20">
          <div className="max-w-xl lg:sticky lg:top-32">
            <CopyHeading of={copy.kinds} className="mb-5" />
            <Paragraphs text={copy.kinds.text} className="mt-4" />
            <Paragraphs text={copy.kinds.note} className="mt-4 font-semibold" />
          </div>
          {comparison.length > 0 && (
            <CuppingComparison photos={clinic.photos} comparison={comparison} services={services} />
          )}
        </Section>
      )}

      <StepsSection tone="forest" copy={copy.visit} />

      <SuitabilitySection copy={copy.suitability}>
        <MedicalNote />
      </SuitabilitySection>

      {sunnahDays}

      <Section tone="parchment">
        <CopyHeading of={copy.others} />
        <ServiceIndex services={services} className="mt-8 gap-x-4 sm:grid-cols-2 xl:grid-cols-4" />
      </Section>

      <ClosingCall clinic={clinic} page={page} />
    </>
  )
}
