import Link from 'next/link'
import { MOON_SIGHTING, ordinal } from '@/content/sunnah-days'
import { bookingPath, type Service } from '@/domain/catalogue/service'
import { formatDay, formatShortDay } from '@/domain/clinic-time'
import { whyNoTimes, type SunnahDay } from '@/domain/schedule/availability'
import { isFull } from '@/domain/waitlist/waitlist'
import { Section, SectionHeading } from '@/ui/layout/section'

const TILE =
  'grid h-full content-start justify-items-center rounded-t-[3rem] rounded-b-xl border px-1 pt-5 pb-3 text-center leading-snug'

function Tile({ day, service }: { day: SunnahDay; service: Service }) {
  const barred = whyNoTimes(day)
  const [weekday, number, month] = formatShortDay(day.date).split(' ')
  const face = (
    <>
      <span className="sr-only">{formatDay(day.date)}, </span>
      <span aria-hidden className="text-sm">
        {weekday}
      </span>
      <span aria-hidden className="font-display text-2xl whitespace-nowrap">
        {number} {month}
      </span>
      <span className="text-sm">lunar {ordinal(day.sunnahDay)}</span>
    </>
  )
  return barred && !isFull(day) ? (
    <p className={`${TILE} border-dashed border-edge text-muted`}>
      {face} <span className="mt-2 text-sm leading-6">{barred}</span>
    </p>
  ) : (
    <Link
      href={`${bookingPath(service)}&date=${day.date}${barred ? '#wait-list' : ''}`}
      prefetch={false}
      className={`${TILE} border-brass bg-paper text-forest hover:bg-brass-light/40`}
    >
      {face}{' '}
      <span className="mt-2 leading-6">
        {barred && <span className="block text-sm text-muted">Full </span>}
        <span className="link whitespace-nowrap">{barred ? 'Wait-list' : 'Book'}</span>
      </span>
    </Link>
  )
}

/** The next Sunnah days, each a way into the form on that day. */
export function SunnahDays({ service, days }: { service: Service; days: SunnahDay[] }) {
  return (
    <Section
      id="sunnah-days"
      tone="sage"
      className="grid items-center gap-x-20 gap-y-8 lg:grid-cols-2"
    >
      <SectionHeading eyebrow={service.label} title="The next Sunnah days">
        Many people like to have Hijama on the 17th, 19th or 21st of the lunar month.{' '}
        {MOON_SIGHTING}
      </SectionHeading>
      <ul className="grid max-w-xl grid-cols-3 gap-2 sm:gap-3">
        {days.map((day) => (
          <li key={day.date}>
            <Tile day={day} service={service} />
          </li>
        ))}
      </ul>
    </Section>
  )
}
