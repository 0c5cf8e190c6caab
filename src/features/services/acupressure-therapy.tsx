import { linesOf } from '@/domain/catalogue/copy'
import { treatmentsOf, type PageProps } from '@/domain/pages/pages'
import { Section } from '@/ui/layout/section'
import { ClosingCall } from '@/ui/pages/closing-call'
import { CopyHeading } from '@/ui/pages/copy'
import { LedgerSection, SuitabilitySection } from '@/ui/pages/sections'
import { TherapyJsonLd } from '@/ui/therapy-json-ld'
import { MedicalNote } from './medical-note'
import { TherapyTop } from './therapy-top'
import { TreatmentCabinet } from './treatment-cabinet'

export function AcupressureTherapy({ clinic, page }: PageProps<'acupressure'>) {
  const { copy } = page
  const treatments = treatmentsOf(page)
  const hasTreatments = treatments.length > 0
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
        readOn={hasTreatments ? { href: '#treatments', label: 'See the sessions' } : undefined}
      />

      {hasTreatments && (
        <Section id="treatments">
          <CopyHeading of={copy.treatments} />
          <TreatmentCabinet treatments={treatments} />
        </Section>
      )}

      <LedgerSection tone="forest" copy={copy.reasons} />

      <SuitabilitySection copy={copy.suitability}>
        <MedicalNote />
      </SuitabilitySection>

      <ClosingCall
        clinic={clinic}
        page={page}
        label="Book Consultation"
        secondAction={{ href: '/contact', label: 'Ask Questions' }}
      />
    </>
  )
}
