import type { ReactNode } from 'react'
import { linesOf, rowsOf } from '@/domain/catalogue/copy'
import type { PageProps } from '@/domain/pages/pages'
import { Journey } from '@/ui/layout/journey'
import { Section } from '@/ui/layout/section'
import { ClosingCall } from '@/ui/pages/closing-call'
import { CopyHeading } from '@/ui/pages/copy'
import { SuitabilitySection } from '@/ui/pages/sections'
import { TherapyJsonLd } from '@/ui/therapy-json-ld'
import { BookingSection } from './booking-section'
import { DetoxExplained } from './detox-explained'
import { ProgrammeHero } from './programme-hero'
import { Questions } from './questions'

const TWO_COLUMNS = 'grid items-start gap-10 lg:grid-cols-[2fr_3fr] lg:gap-16'

/** Takes the booking form as its child. */
export function FullBodyDetox({
  clinic,
  page,
  children,
}: PageProps<'detox'> & { children: ReactNode }) {
  const { copy } = page
  const [steps, questions] = [rowsOf(copy.journey.steps), rowsOf(copy.questions.points)]
  return (
    <>
      <TherapyJsonLd
        siteUrl={clinic.siteUrl}
        page={page}
        notSuitable={linesOf(copy.suitability.notSuitable)}
      />
      <ProgrammeHero
        clinic={clinic}
        page={page}
        readOn={steps.length > 0 ? { href: '#how-it-works', label: 'How it works' } : undefined}
      />

      <DetoxExplained copy={copy} />

      {steps.length > 0 && (
        <Section id="how-it-works" tone="forest" className={TWO_COLUMNS}>
          <CopyHeading of={copy.journey} className="lg:sticky lg:top-32" />
          <Journey steps={steps} />
        </Section>
      )}

      <SuitabilitySection copy={copy.suitability}>
        <ul className="mt-12 grid gap-8 empty:hidden md:grid-cols-3">
          {rowsOf(copy.suitability.assurances).map(({ id, title, text }) => (
            <li key={id} className="border-l border-brass pl-5">
              <h3 className="text-xl">{title}</h3>
              <p className="mt-1.5 text-muted">{text}</p>
            </li>
          ))}
        </ul>
      </SuitabilitySection>

      {questions.length > 0 && (
        <Section id="questions" tone="parchment" className={TWO_COLUMNS}>
          <CopyHeading of={copy.questions} />
          <Questions questions={questions} />
        </Section>
      )}

      <ClosingCall clinic={clinic} page={page} href="#booking-form" label="Book Consultation" />

      <BookingSection clinic={clinic} page={page}>
        {children}
      </BookingSection>

      <section className="page-width grid gap-x-16 gap-y-2 py-10 md:grid-cols-[auto_1fr]">
        <h2 className="eyebrow">Disclaimer</h2>
        <p className="max-w-3xl text-sm wrap-anywhere text-muted">{copy.disclaimer.text}</p>
      </section>
    </>
  )
}
