import Link from 'next/link'
import type { ClinicView } from '@/domain/clinic'
import { formatPaise } from '@/domain/money/paise'
import { FREE_CHANGE_HOURS } from '@/domain/appointments/refund-rule'
import { button } from '@/ui/controls/button'
import { Doorway } from '@/ui/layout/doorway'

export function Hero({ clinic }: { clinic: ClinicView }) {
  const facts = [
    [`${clinic.doctor.yearsOfExperience}+ years`, 'of our doctor’s experience in Unani medicine'],
    clinic.feePaise > 0
      ? [`${formatPaise(clinic.feePaise)} to book`, 'and the balance at the centre on the day']
      : ['Free to book', 'and you pay at the centre on the day'],
    ['Free to change', `move or cancel until ${FREE_CHANGE_HOURS} hours before`],
  ]
  return (
    <section>
      <div className="relative bg-parchment">
        <div className="absolute inset-0 text-brass/30 fade-up md:fade-left">
          <div className="lattice absolute inset-0" />
        </div>
        <div className="relative page-width grid gap-x-12 md:grid-cols-[7fr_5fr]">
          <div className="self-center pt-9 pb-10 md:py-16">
            <p className="eyebrow">
              {clinic.address.area}, {clinic.address.city}
            </p>
            <h1 className="mt-3 text-hero sm:mt-5">
              Traditional alternate medicine, practised with care
            </h1>
            <p className="mt-5 max-w-xl text-muted sm:mt-6 sm:text-lg">
              Unani medicine, Hijama and acupressure for people who live with pain. We listen first,
              explain each step, and tell you honestly when a therapy is not for you.
            </p>
            <div className="mt-7 flex flex-col gap-3 sm:mt-9 sm:flex-row">
              <Link href="/booking" className={button()}>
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
      <div className="on-dark bg-forest">
        <ul className="page-width grid divide-ivory/15 py-3 max-md:divide-y md:grid-cols-3 md:divide-x md:py-7">
          {facts.map(([fact, detail]) => (
            <li key={fact} className="max-md:py-3 max-md:text-center md:not-first:pl-8">
              <span className="block font-display text-xl text-brass-light">{fact}</span>{' '}
              <span className="text-sm">{detail}</span>
            </li>
          ))}
        </ul>
      </div>
    </section>
  )
}
