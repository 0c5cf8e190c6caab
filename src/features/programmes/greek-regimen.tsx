import type { ReactNode } from 'react'
import {
  GREEK_REGIMEN_PAGE,
  REGIMEN_CONDITIONS,
  REGIMEN_FACTS,
  REGIMEN_NOTES,
  REGIMEN_QUESTIONS,
  REGIMEN_REASONS,
  REGIMEN_STEPS,
} from '@/content/catalogue/greek-regimen'
import { MEDICAL_NOTE } from '@/content/catalogue/therapy-copy'
import type { ClinicView } from '@/domain/clinic'
import { button } from '@/ui/controls/button'
import { CallButton } from '@/ui/clinic/call-button'
import { Journey } from '@/ui/layout/journey'
import { Ledger } from '@/ui/layout/ledger'
import { Section, SectionHeading } from '@/ui/layout/section'
import { TherapyJsonLd } from '@/ui/therapy-json-ld'
import { BookingSection } from './booking-section'
import { ProgrammeHero } from './programme-hero'
import { Questions } from './questions'
import { RegimenTherapies } from './regimen-therapies'

/** Takes the booking form as its child. */
export function GreekRegimen({
  clinic,
  hours,
  children,
}: {
  clinic: ClinicView
  hours: ClinicView['hours']
  children: ReactNode
}) {
  return (
    <>
      <TherapyJsonLd siteUrl={clinic.siteUrl} page={GREEK_REGIMEN_PAGE} />
      <ProgrammeHero
        clinic={clinic}
        page={GREEK_REGIMEN_PAGE}
        eyebrow="Ilaj bil Tadbeer"
        title="Greek Regimen Therapy"
        picture="greek-regimen"
        facts={REGIMEN_FACTS}
        readOn={{ href: '#process', label: 'How a course runs' }}
      >
        Tadbeer means a considered plan. Cupping, massage, steam and diet are arranged into one
        course, by a doctor, for the pain you have been putting up with.
      </ProgrammeHero>

      <Section id="process">
        <SectionHeading eyebrow="The process" title="A course, from first visit to last">
          Greek physicians, and the hakims who followed them, tried regimen before they tried strong
          medicine. We keep to that order.
        </SectionHeading>
        <Journey steps={REGIMEN_STEPS} across className="mt-10" />
      </Section>

      <Section tone="parchment">
        <SectionHeading eyebrow="The therapies" title="What your regimen may draw on">
          Few people need all six. The doctor picks those that suit your complaint and your
          strength.
        </SectionHeading>
        <RegimenTherapies photos={clinic.photos} />
      </Section>

      <Section className="grid gap-10 lg:grid-cols-[2fr_3fr] lg:gap-16">
        <SectionHeading eyebrow="Conditions" title="What people consult us about">
          These are reasons to be assessed, not promises of a result. If you are pregnant, anaemic
          or on blood thinners, most of the regimen is not for you.
        </SectionHeading>
        <Ledger points={REGIMEN_CONDITIONS} />
      </Section>

      <Section tone="forest">
        <SectionHeading
          eyebrow="Why choose it"
          title={`Planned with ${clinic.doctor.yearsOfExperience}+ years of practice behind it`}
        />
        <ul className="mt-10 grid gap-x-16 gap-y-9 sm:grid-cols-2">
          {REGIMEN_REASONS.map(({ title, text }) => (
            <li key={title} className="border-l border-brass pl-5 sm:pl-7">
              <h3 className="text-2xl">{title}</h3>
              <p className="mt-2 max-w-md">{text}</p>
            </li>
          ))}
        </ul>
      </Section>

      <BookingSection
        clinic={clinic}
        title="Book your assessment"
        hoursTitle="Greek regimen hours"
        timetable={hours}
        durations={REGIMEN_FACTS}
        notes={REGIMEN_NOTES}
      >
        {children}
      </BookingSection>

      <Section
        id="questions"
        className="grid items-start gap-x-16 gap-y-10 lg:grid-cols-[2fr_3fr] lg:grid-rows-[auto_1fr]"
      >
        <SectionHeading eyebrow="Good to know" title="Frequently asked questions" />
        <div className="lg:row-span-2">
          <Questions questions={REGIMEN_QUESTIONS} />
          <p className="mt-8 text-sm text-muted">{MEDICAL_NOTE}</p>
        </div>
        <div className="rounded-2xl bg-sage p-6 sm:p-8">
          <h3 className="text-2xl">Still Have Questions?</h3>
          <p className="mt-2">
            Some things are easier said aloud. Bring them to us, however small they seem.
          </p>
          <div className="mt-5 grid gap-3">
            <CallButton phone={clinic.phone} />
            <a href="#booking-form" className={button()}>
              Book Consultation
            </a>
          </div>
        </div>
      </Section>
    </>
  )
}
