import type { ReactNode } from 'react'
import {
  DETOX_DISCLAIMER,
  DETOX_DURATIONS,
  DETOX_FACTS,
  DETOX_JOURNEY,
  DETOX_NOTES,
  DETOX_PAGE,
  DETOX_QUESTIONS,
  DETOX_SUITABILITY,
  detoxTrust,
} from '@/content/catalogue/full-body-detox'
import type { ClinicView } from '@/domain/clinic'
import { BookingCall } from '@/ui/clinic/booking-call'
import { Journey } from '@/ui/layout/journey'
import { Section, SectionHeading } from '@/ui/layout/section'
import { SuitabilityPair } from '@/ui/layout/suitability-pair'
import { TherapyJsonLd } from '@/ui/therapy-json-ld'
import { BookingSection } from './booking-section'
import { DetoxExplained } from './detox-explained'
import { ProgrammeHero } from './programme-hero'
import { Questions } from './questions'

const TWO_COLUMNS = 'grid items-start gap-10 lg:grid-cols-[2fr_3fr] lg:gap-16'

/** Takes the booking form as its child. */
export function FullBodyDetox({ clinic, children }: { clinic: ClinicView; children: ReactNode }) {
  return (
    <>
      <TherapyJsonLd
        siteUrl={clinic.siteUrl}
        page={DETOX_PAGE}
        notSuitable={DETOX_SUITABILITY.notSuitable}
      />
      <ProgrammeHero
        clinic={clinic}
        page={DETOX_PAGE}
        eyebrow="Full body detox"
        title="Body Reboot 360"
        picture="detox"
        facts={DETOX_FACTS}
        readOn={{ href: '#how-it-works', label: 'How it works' }}
      >
        Munzij-Mushil is the classical Unani cleansing course: some weeks of herbal decoctions and
        simple food, then a few days of purging, with a doctor watching over both.
      </ProgrammeHero>

      <DetoxExplained />

      <Section id="how-it-works" tone="forest" className={TWO_COLUMNS}>
        <SectionHeading
          eyebrow="How it works"
          title="Your journey, in five steps"
          className="lg:sticky lg:top-32"
        >
          There is no stay at the clinic. Most of the course happens in your own kitchen.
        </SectionHeading>
        <Journey steps={DETOX_JOURNEY} />
      </Section>

      <Section>
        <SectionHeading eyebrow="Before you book" title="Is the programme right for you?">
          Living with one of these complaints is a reason to ask. It does not mean that the course
          will treat it, and the doctor may advise against it.
        </SectionHeading>
        <SuitabilityPair
          lists={DETOX_SUITABILITY}
          suitableTitle="Suitable for a consultation"
          notSuitableTitle="Not suitable for"
        />
        <ul className="mt-12 grid gap-8 md:grid-cols-3">
          {detoxTrust(clinic.doctor.yearsOfExperience).map(({ title, text }) => (
            <li key={title} className="border-l border-brass pl-5">
              <h3 className="text-xl">{title}</h3>
              <p className="mt-1.5 text-muted">{text}</p>
            </li>
          ))}
        </ul>
      </Section>

      <Section id="questions" tone="parchment" className={TWO_COLUMNS}>
        <SectionHeading eyebrow="Good to know" title="Frequently asked questions" />
        <Questions questions={DETOX_QUESTIONS} />
      </Section>

      <BookingCall
        clinic={clinic}
        title="It begins with half an hour’s talk"
        action={{ href: '#booking-form', label: 'Book Consultation' }}
      >
        Meet the doctor, hear what the course would ask of you, and decide in your own time.
      </BookingCall>

      <BookingSection
        clinic={clinic}
        title="Book your detox consultation"
        hoursTitle="Opening hours"
        timetable={clinic.hours}
        durations={DETOX_DURATIONS}
        notes={DETOX_NOTES}
      >
        {children}
      </BookingSection>

      <section className="page-width grid gap-x-16 gap-y-2 py-10 md:grid-cols-[auto_1fr]">
        <h2 className="eyebrow">Disclaimer</h2>
        <p className="max-w-3xl text-sm text-muted">{DETOX_DISCLAIMER}</p>
      </section>
    </>
  )
}
