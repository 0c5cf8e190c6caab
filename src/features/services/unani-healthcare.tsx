import Link from 'next/link'
import { UNANI_TREATMENTS } from '@/content/catalogue/treatments'
import { UNANI_PAGE, UNANI_VISIT } from '@/content/catalogue/unani-healthcare'
import type { ClinicView } from '@/domain/clinic'
import { BookingCall } from '@/ui/clinic/booking-call'
import { button } from '@/ui/controls/button'
import { Journey } from '@/ui/layout/journey'
import { PageHero } from '@/ui/layout/page-hero'
import { Section, SectionHeading } from '@/ui/layout/section'
import { TherapyJsonLd } from '@/ui/therapy-json-ld'
import { HumourWheel } from './humour-wheel'
import { MedicalNote } from './medical-note'
import { TreatmentCabinet } from './treatment-cabinet'

export function UnaniHealthcare({ clinic }: { clinic: ClinicView }) {
  return (
    <>
      <TherapyJsonLd siteUrl={clinic.siteUrl} page={UNANI_PAGE} />
      <PageHero
        clinic={clinic}
        trail={[{ href: UNANI_PAGE.path, label: UNANI_PAGE.name }]}
        eyebrow="Tibb-e-Unani"
        title="Medicine that begins by listening"
        lead={`Sit with a Unani doctor of ${clinic.doctor.yearsOfExperience}+ years’ experience, who will ask how you eat, sleep and work before asking you to take anything.`}
        picture="unani"
      >
        <div className="grid gap-3 sm:flex">
          <Link href="/booking?service=unani-consultation" className={button()}>
            Book Appointment
          </Link>
          <a href="#treatments" className={button('outline')}>
            Find your concern
          </a>
        </div>
      </PageHero>

      <Section className="grid items-center gap-10 md:grid-cols-2 lg:gap-20">
        <div>
          <SectionHeading
            eyebrow="The idea"
            title="Four humours, and a balance that is yours alone"
          />
          <p className="mt-5">
            Unani means Greek. The system began with Hippocrates and Galen, was enlarged by Ibn Sina
            and other Arab and Persian physicians, and has been at home in India for centuries.
          </p>
          <p className="mt-4">
            It holds that each person has a mizaj, or temperament, made by the mix of four humours.
            That is why two people with the same complaint may leave with quite different advice.
          </p>
        </div>
        <HumourWheel />
      </Section>

      <Section tone="forest">
        <SectionHeading eyebrow="Your visit" title="What happens in a consultation" />
        <Journey steps={UNANI_VISIT} across className="mt-10" />
      </Section>

      <Section id="treatments">
        <SectionHeading eyebrow="Reasons to consult" title="What would you like to talk about?">
          Each card tells you what the doctor will look at, and what to bring. If you are pregnant,
          or have kidney or liver disease, say so before taking any herbal medicine.
        </SectionHeading>
        <TreatmentCabinet treatments={UNANI_TREATMENTS} className="xl:grid-cols-4" />
        <MedicalNote />
      </Section>

      <BookingCall
        clinic={clinic}
        title="You need not know what to call it"
        action={{ href: '/booking', label: 'Book Consultation' }}
        secondAction={{ href: '/contact', label: 'Ask Questions' }}
      >
        If your trouble is not listed, come and describe it in your own words.
      </BookingCall>
    </>
  )
}
