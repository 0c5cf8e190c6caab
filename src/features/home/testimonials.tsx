import clsx from 'clsx'
import type { ClinicView } from '@/domain/clinic'
import type { Heading } from '@/domain/pages/pages'
import { textAttributes } from '@/domain/posts/language'
import { Section } from '@/ui/layout/section'
import { CopyHeading } from '@/ui/pages/copy'

const SAMPLES = [
  'This is a sample, not a patient’s words. A real one might tell how the first visit went, and what was explained before anything began.',
  'A sample too. Staff add up to three testimonials under Clinic details, each with the patient’s consent.',
  'The last sample. On the public site this section stays hidden until it has a real quote.',
].map((quote) => ({ quote, name: 'Sample testimonial', title: 'Shown only in a local trial' }))

export function Testimonials({ clinic, heading }: { clinic: ClinicView; heading: Heading }) {
  const quotes = clinic.trial && clinic.testimonials.length === 0 ? SAMPLES : clinic.testimonials
  if (quotes.length === 0) return null
  return (
    <Section tone="parchment">
      <CopyHeading of={heading} />
      <div className="mt-10 grid gap-x-16 gap-y-8 lg:has-[figure+figure]:grid-cols-[7fr_5fr]">
        {quotes.map(({ quote, name, title }, index) => (
          <figure
            key={index}
            dir={textAttributes(quote).dir}
            className={clsx(
              'max-w-3xl wrap-anywhere',
              index === 0
                ? 'flex flex-col justify-center rounded-sm bg-paper p-7 outline -outline-offset-8 outline-brass sm:p-12 lg:row-span-2'
                : 'border-t border-brass/60 pt-6',
            )}
          >
            <blockquote
              lang={textAttributes(quote).lang}
              className={clsx(
                'whitespace-pre-line text-forest rtl:leading-loose rtl:not-italic',
                index === 0 ? 'font-accent text-xl italic sm:text-3xl/snug' : 'sm:text-lg',
              )}
            >
              {textAttributes(quote).dir === 'rtl' ? `”${quote}“` : `“${quote}”`}
            </blockquote>
            <figcaption className="mt-4">
              <span className="block font-semibold">
                <bdi>{name}</bdi>
              </span>
              {title && (
                <span className="block text-sm text-muted">
                  <bdi>{title}</bdi>
                </span>
              )}
            </figcaption>
          </figure>
        ))}
      </div>
    </Section>
  )
}
