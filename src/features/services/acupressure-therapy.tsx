import Link from 'next/link'
import {
  ACUPRESSURE_PAGE,
  ACUPRESSURE_REASONS,
  ACUPRESSURE_SUITABILITY,
} from '@/content/catalogue/acupressure-therapy'
import { ACUPRESSURE_TREATMENTS } from '@/content/catalogue/treatments'
import type { ClinicView } from '@/domain/clinic'
import { BookingCall } from '@/ui/clinic/booking-call'
import { button } from '@/ui/controls/button'
import { Ledger } from '@/ui/layout/ledger'
import { PageHero } from '@/ui/layout/page-hero'
import { Section, SectionHeading } from '@/ui/layout/section'
import { SuitabilityPair } from '@/ui/layout/suitability-pair'
import { TherapyJsonLd } from '@/ui/therapy-json-ld'
import { MedicalNote } from './medical-note'
import { TreatmentCabinet } from './treatment-cabinet'

export function AcupressureTherapy({ clinic }: { clinic: ClinicView }) {
  return (
    <>
      <TherapyJsonLd
        siteUrl={clinic.siteUrl}
        page={ACUPRESSURE_PAGE}
        notSuitable={ACUPRESSURE_SUITABILITY.notSuitable}
      />
      <PageHero
        clinic={clinic}
        trail={[{ href: ACUPRESSURE_PAGE.path, label: ACUPRESSURE_PAGE.name }]}
        eyebrow="Acupressure therapy"
        title="Steady hands, and no needles"
        lead="The practitioner finds a point, presses until you feel it, holds for a few slow breaths and moves to the next. You sit or lie down, fully clothed."
        picture="acupressure"
      >
        <div className="grid gap-3 sm:flex">
          <Link href="/booking?service=acupressure" className={button()}>
            Book Appointment
          </Link>
          <a href="#treatments" className={button('outline')}>
            See the sessions
          </a>
        </div>
      </PageHero>

      <Section id="treatments">
        <SectionHeading eyebrow="Reasons to come" title="Where we press depends on why you came">
          Every first visit starts with a few questions and an examination. You are then told how
          long the session will take and what it will cost.
        </SectionHeading>
        <TreatmentCabinet treatments={ACUPRESSURE_TREATMENTS} />
      </Section>

      <Section tone="forest" className="grid gap-10 lg:grid-cols-[2fr_3fr] lg:gap-16">
        <SectionHeading eyebrow="Our approach" title="Why choose acupressure here">
          It is the simplest therapy we offer, and we give it the same attention as the rest.
        </SectionHeading>
        <Ledger points={ACUPRESSURE_REASONS} />
      </Section>

      <Section>
        <SectionHeading eyebrow="Before you book" title="Is acupressure right for you?" />
        <SuitabilityPair lists={ACUPRESSURE_SUITABILITY} />
        <MedicalNote />
      </Section>

      <BookingCall
        clinic={clinic}
        title="Start with a single session"
        action={{ href: '/booking', label: 'Book Consultation' }}
        secondAction={{ href: '/contact', label: 'Ask Questions' }}
      >
        See how it feels, and then decide whether you would like another.
      </BookingCall>
    </>
  )
}
