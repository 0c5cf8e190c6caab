import Link from 'next/link'
import { rowsOf } from '@/domain/catalogue/copy'
import type { ClinicView } from '@/domain/clinic'
import type { PageCopy } from '@/domain/pages/pages'
import { button } from '@/ui/controls/button'
import { Doorway } from '@/ui/layout/doorway'

export function Hero({ clinic, copy }: { clinic: ClinicView; copy: PageCopy<'home'>['hero'] }) {
  const facts = rowsOf(copy.facts)
  return (
    <section className="wrap-anywhere">
      <div className="relative bg-parchment">
        <div className="absolute inset-0 text-brass/30 fade-up md:fade-left">
          <div className="lattice absolute inset-0" />
        </div>
        <div className="relative page-width grid gap-x-12 md:grid-cols-[7fr_5fr]">
          <div className="self-center pt-9 pb-10 md:py-16">
            {copy.eyebrow && <p className="eyebrow">{copy.eyebrow}</p>}
            <h1 className="mt-3 text-hero sm:mt-5">{copy.title}</h1>
            {copy.intro && (
              <p className="mt-5 max-w-xl text-muted sm:mt-6 sm:text-lg">{copy.intro}</p>
            )}
            <div className="mt-7 flex flex-col gap-3 sm:mt-9 sm:flex-row">
              <Link href="/booking" prefetch={false} className={button()}>
                Book Appointment
              </Link>
              <Link href="/services" className={button('outline')}>
                See services and prices
              </Link>
            </div>
          </div>
          <div className="mx-auto w-full max-w-72 self-end md:mr-0 md:max-w-md md:pt-12">
            <Doorway name="hero" photos={clinic.photos} />
          </div>
        </div>
      </div>
      {facts.length > 0 && (
        <div className="on-dark bg-forest">
          <ul className="page-width grid divide-ivory/15 py-3 max-md:divide-y md:auto-cols-fr md:grid-flow-col md:divide-x md:py-7">
            {facts.map(({ id, title, text }) => (
              <li key={id} className="max-md:py-3 max-md:text-center md:not-first:pl-8">
                <span className="block font-display text-xl text-brass-light">{title}</span>{' '}
                <span className="text-sm">{text}</span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </section>
  )
}
