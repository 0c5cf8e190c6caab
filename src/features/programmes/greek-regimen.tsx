import type { ReactNode } from 'react'
import { MEDICAL_NOTE } from '@/content/catalogue/therapy-copy'
import { rowsOf } from '@/domain/catalogue/copy'
import type { PageProps } from '@/domain/pages/pages'
import { CallButton } from '@/ui/clinic/call-button'
import { button } from '@/ui/controls/button'
import { Section } from '@/ui/layout/section'
import { CopyHeading } from '@/ui/pages/copy'
import { LedgerSection, StepsSection } from '@/ui/pages/sections'
import { TherapyJsonLd } from '@/ui/therapy-json-ld'
import { BookingSection } from './booking-section'
import { ProgrammeHero } from './programme-hero'
import { Questions } from './questions'
import { RegimenTherapies } from './regimen-therapies'

/** Takes the booking form as its child. */
export function GreekRegimen({
  clinic,
  page,
  children,
}: PageProps<'regimen'> & { children: ReactNode }) {
  const { copy } = page
  const [reasons, questions] = [rowsOf(copy.reasons.points), rowsOf(copy.questions.points)]
  const hasProcess = rowsOf(copy.process.steps).length > 0
  return (
    <>
      <TherapyJsonLd siteUrl={clinic.siteUrl} page={page} />
      <ProgrammeHero
        clinic={clinic}
        page={page}
        readOn={hasProcess ? { href: '#process', label: 'How a course runs' } : undefined}
      />
      <StepsSection id="process" copy={copy.process} />
      <RegimenTherapies clinic={clinic} page={page} />
      <LedgerSection copy={copy.conditions} />

      {reasons.length > 0 && (
        <Section tone="forest">
          <CopyHeading of={copy.reasons} />
          <ul className="mt-10 grid gap-x-16 gap-y-9 sm:grid-cols-2">
            {reasons.map(({ id, title, text }) => (
              <li key={id} className="border-l border-brass pl-5 sm:pl-7">
                <h3 className="text-2xl">{title}</h3>
                <p className="mt-2 max-w-md">{text}</p>
              </li>
            ))}
          </ul>
        </Section>
      )}

      <BookingSection clinic={clinic} page={page}>
        {children}
      </BookingSection>

      <Section
        id="questions"
        className="grid items-start gap-x-16 gap-y-10 lg:grid-cols-[2fr_3fr] lg:grid-rows-[auto_1fr]"
      >
        {questions.length > 0 && <CopyHeading of={copy.questions} />}
        <div className="space-y-8 lg:row-span-2">
          {questions.length > 0 && <Questions questions={questions} />}
          <p className="text-sm text-muted">{MEDICAL_NOTE}</p>
        </div>
        <div className="rounded-2xl bg-sage p-6 sm:p-8">
          <h3 className="text-2xl">{copy.closing.title}</h3>
          <p className="mt-2">{copy.closing.intro}</p>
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
