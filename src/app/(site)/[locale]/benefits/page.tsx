import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { BenefitList } from '@/features/benefits/benefit-list'
import { Cautions } from '@/features/benefits/cautions'
import { Evidence } from '@/features/benefits/evidence'
import { BookingCall } from '@/ui/clinic/booking-call'
import { PageHero } from '@/ui/layout/page-hero'

const TITLE = 'Benefits of Hijama Therapy'
const LEAD =
  'Why people choose cupping, what the Unani tradition and modern research each say about it, and who should not have it.'

export const generateMetadata = () =>
  pageMetadata({ path: '/benefits', title: TITLE, description: LEAD })

export default async function BenefitsPage() {
  const clinic = await loadClinic()
  return (
    <>
      <PageHero
        clinic={clinic}
        trail={[{ href: '/benefits', label: 'Benefits' }]}
        title={TITLE}
        lead={LEAD}
        picture="benefits"
      />
      <BenefitList />
      <Evidence photos={clinic.photos} />
      <Cautions />
      <BookingCall
        clinic={clinic}
        title="Ask whether it suits you"
        action={{ href: '/booking?service=cupping', label: 'Book Appointment' }}
        secondAction={{ href: '/cupping-therapy', label: 'How a session goes' }}
      />
    </>
  )
}
