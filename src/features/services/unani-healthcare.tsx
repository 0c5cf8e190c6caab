import { linesOf } from '@/domain/catalogue/copy'
import { treatmentsOf, type PageProps } from '@/domain/pages/pages'
import { Section } from '@/ui/layout/section'
import { ClosingCall } from '@/ui/pages/closing-call'
import { CopyHeading, Paragraphs } from '@/ui/pages/copy'
import { StepsSection } from '@/ui/pages/sections'
import { TherapyJsonLd } from '@/ui/therapy-json-ld'
import { HumourWheel } from './humour-wheel'
import { MedicalNote } from './medical-note'
import { TherapyTop } from './therapy-top'
import { TreatmentCabinet } from './treatment-cabinet'

export function UnaniHealthcare({ clinic, page }: PageProps<'unani'>) {
  const { copy } = page
  const treatments = treatmentsOf(page)
  const hasTreatments = treatments.length > 0
  return (
    <>
      <TherapyJsonLd siteUrl={clinic.siteUrl} page={page} />
      <TherapyTop
        clinic={clinic}
        page={page}
        readOn={hasTreatments ? { href: '#treatments', label: 'Find your concern' } : undefined}
      />

      {linesOf(copy.idea.text).length > 0 && (
        <Section className="grid items-center gap-10 md:grid-cols-2 lg:gap-20">
          <div>
            <CopyHeading of={copy.idea} className="mb-5" />
            <Paragraphs text={copy.idea.text} className="mt-4" />
          </div>
          <HumourWheel />
        </Section>
      )}

      <StepsSection tone="forest" copy={copy.visit} />

      {hasTreatments ? (
        <Section id="treatments">
          <CopyHeading of={copy.treatments} />
          <TreatmentCabinet treatments={treatments} className="xl:grid-cols-4" />
          <MedicalNote />
        </Section>
      ) : (
        <div className="page-width pb-8">
          <MedicalNote />
        </div>
      )}

      <ClosingCall
        clinic={clinic}
        page={page}
        label="Book Consultation"
        secondAction={{ href: '/contact', label: 'Ask Questions' }}
      />
    </>
  )
}
