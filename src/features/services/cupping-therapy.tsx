import Link from 'next/link'
import {
  CUPPING_PAGE,
  CUPPING_SUITABILITY,
  CUPPING_VISIT,
} from '@/content/catalogue/cupping-therapy'
import { SERVICES } from '@/content/catalogue/services'
import type { ClinicView } from '@/domain/clinic'
import { BookingCall } from '@/ui/clinic/booking-call'
import { button } from '@/ui/controls/button'
import { Journey } from '@/ui/layout/journey'
import { PageHero } from '@/ui/layout/page-hero'
import { Section, SectionHeading } from '@/ui/layout/section'
import { SuitabilityPair } from '@/ui/layout/suitability-pair'
import { TherapyJsonLd } from '@/ui/therapy-json-ld'
import { CuppingComparison } from './cupping-comparison'
import { MedicalNote } from './medical-note'
import { ServiceIndex } from './service-index'

const BOOK_CUPPING = { href: '/booking?service=cupping', label: 'Book Appointment' }

export function CuppingTherapy({ clinic }: { clinic: ClinicView }) {
  return (
    <>
      <TherapyJsonLd
        siteUrl={clinic.siteUrl}
        page={CUPPING_PAGE}
        notSuitable={CUPPING_SUITABILITY.notSuitable}
      />
      <PageHero
        clinic={clinic}
        trail={[{ href: CUPPING_PAGE.path, label: CUPPING_PAGE.name }]}
        eyebrow="Wet and dry cupping"
        title="Hijama, done cleanly and without hurry"
        lead="Cups are set on the skin and the air is drawn out. It is an old and simple practice, and here it always begins with a doctor asking whether it is right for you."
        picture="cupping"
      >
        <div className="grid gap-3 sm:flex">
          <Link href={BOOK_CUPPING.href} className={button()}>
            {BOOK_CUPPING.label}
          </Link>
          <Link href="/services#prices" className={button('outline')}>
            See the price chart
          </Link>
        </div>
      </PageHero>

      <Section className="grid items-start gap-10 lg:grid-cols-[2fr_3fr] lg:gap-20">
        <div className="max-w-xl lg:sticky lg:top-32">
          <SectionHeading eyebrow="Two kinds" title="Dry or wet: what is the difference?" />
          <p className="mt-5">
            Both begin with the same cup and the same pull. Dry cupping stops there. In wet cupping
            the raised skin is lightly scratched, and the cup draws a little blood.
          </p>
          <p className="mt-4">
            Unani tradition holds that the first moves what has gathered in a part, and the second
            lets it out. You need not choose before you come.
          </p>
          {clinic.hasWomanPractitioner && (
            <p className="mt-4 font-semibold">
              Women may ask for a woman practitioner. Please mention it when you book.
            </p>
          )}
        </div>
        <CuppingComparison photos={clinic.photos} />
      </Section>

      <Section tone="forest">
        <SectionHeading eyebrow="Your visit" title="From the front door to the journey home" />
        <Journey steps={CUPPING_VISIT} across className="mt-10" />
      </Section>

      <Section>
        <SectionHeading eyebrow="Before you book" title="Cupping is not for everyone" />
        <SuitabilityPair lists={CUPPING_SUITABILITY} />
        <MedicalNote />
      </Section>

      <Section tone="parchment">
        <SectionHeading eyebrow="All our therapies" title="Cupping, and what else we offer">
          Each has a page of its own, with the steps, the price and the aftercare.
        </SectionHeading>
        <ServiceIndex
          services={SERVICES}
          photos={clinic.photos}
          className="mt-8 gap-x-4 sm:grid-cols-2 xl:grid-cols-4"
        />
      </Section>

      <BookingCall
        clinic={clinic}
        title="Nervous about your first time? Tell us"
        action={BOOK_CUPPING}
      >
        We can show you the cups, and try a single dry one on your forearm before you decide.
      </BookingCall>
    </>
  )
}
