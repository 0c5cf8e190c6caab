import { BenefitList } from '@/features/benefits/benefit-list'
import { Cautions } from '@/features/benefits/cautions'
import { Evidence } from '@/features/benefits/evidence'
import { ClosingCall } from '@/ui/pages/closing-call'
import { PageTop } from '@/ui/pages/page-top'
import { loadPage, type ScreenProps } from './load-page'

export async function BenefitsScreen({ draft }: ScreenProps) {
  const { clinic, page } = await loadPage('benefits', draft)
  const { copy } = page
  return (
    <>
      <PageTop clinic={clinic} page={page} />
      <BenefitList copy={copy.reasons} />
      <Evidence photos={clinic.photos} copy={copy.evidence} />
      <Cautions copy={copy.cautions} />
      <ClosingCall
        clinic={clinic}
        page={page}
        secondAction={{ href: '/cupping-therapy', label: 'How a session goes' }}
      />
    </>
  )
}
