import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { Approach } from '@/features/about/approach'
import { Doctor } from '@/features/about/doctor'
import { FirstVisit } from '@/features/about/first-visit'
import { ReasonsToConsult } from '@/features/about/reasons-to-consult'
import { BookingCall } from '@/ui/clinic/booking-call'
import { RoomGallery } from '@/ui/clinic/room-gallery'
import { PageHero } from '@/ui/layout/page-hero'

const PAGE = { href: '/about', label: 'About Us' }

export const generateMetadata = () =>
  pageMetadata({
    path: PAGE.href,
    title: PAGE.label,
    description:
      'Meet our Unani doctor, read how we work and what people consult us about, and see what happens on a first visit.',
  })

export default async function AboutPage() {
  const clinic = await loadClinic()
  return (
    <>
      <PageHero
        clinic={clinic}
        trail={[PAGE]}
        eyebrow="An old medicine, an unhurried clinic"
        title={PAGE.label}
        lead={`${clinic.name} is a Unani and Hijama clinic in ${clinic.address.area}, ${clinic.address.city}. People come to us with pain, and with a wish to be heard properly.`}
        picture="about"
      />
      <Approach />
      <Doctor doctor={clinic.doctor} />
      <RoomGallery clinic={clinic} />
      <ReasonsToConsult />
      <FirstVisit hasWomanPractitioner={clinic.hasWomanPractitioner} />
      <BookingCall clinic={clinic} title="Begin with a conversation">
        Bring your reports and your questions. There is no need to choose a therapy beforehand.
      </BookingCall>
    </>
  )
}
