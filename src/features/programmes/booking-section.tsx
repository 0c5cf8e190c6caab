import Link from 'next/link'
import type { ReactNode } from 'react'
import type { Fact } from '@/content/catalogue/therapy-copy'
import { ARRIVE_EARLY, CHANGE_RULE, howToPay } from '@/content/visit'
import type { ClinicView } from '@/domain/clinic'
import { describeTimetable } from '@/domain/schedule/opening-hours'
import type { Timetable } from '@/domain/schedule/timetable'
import { ContactLines } from '@/ui/clinic/contact-lines'
import { MarkedList } from '@/ui/layout/marked-list'
import { OpeningHours } from '@/ui/clinic/opening-hours'
import { Section, SectionHeading } from '@/ui/layout/section'

interface BookingSectionProps {
  clinic: ClinicView
  title: string
  hoursTitle: string
  timetable: Timetable
  durations: Fact[]
  notes: string[]
  /** The booking form. */
  children: ReactNode
}

function CardPart({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="py-5">
      <h3 className="eyebrow mb-2 text-brass-light">{title}</h3>
      {children}
    </div>
  )
}

function BookingInformation({ feePaise }: { feePaise: number }) {
  return (
    <div className="rounded-2xl border border-brass/60 p-6 sm:p-8">
      <h3 className="mb-4 text-xl">Booking information</h3>
      <MarkedList
        items={[
          howToPay(feePaise),
          `Our team will call within 24 hours to reconfirm. ${ARRIVE_EARLY}`,
          CHANGE_RULE,
        ]}
      />
      <Link href="/refund" prefetch={false} className="link mt-3 inline-block py-1">
        Read the refund policy
      </Link>
    </div>
  )
}

export function BookingSection({
  clinic,
  title,
  hoursTitle,
  timetable,
  durations,
  notes,
  children,
}: BookingSectionProps) {
  return (
    <Section id="booking-form" tone="parchment">
      <SectionHeading eyebrow="Book online" title={title} />
      <div className="mt-8 grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,45rem)_23rem] lg:justify-between">
        <div className="max-w-180 space-y-8">
          {children}
          <BookingInformation feePaise={clinic.feePaise} />
        </div>
        <aside
          aria-label="About your visit"
          className="on-dark max-w-180 divide-y divide-ivory/15 rounded-2xl bg-forest px-6 py-2 sm:px-8"
        >
          <CardPart title={hoursTitle}>
            <OpeningHours lines={describeTimetable(timetable)} />
          </CardPart>
          <CardPart title="How long it takes">
            <dl className="space-y-1">
              {durations.map(({ label, value }) => (
                <div key={label} className="flex justify-between gap-3">
                  <dt>{label}</dt>
                  <dd className="shrink-0 font-semibold">{value}</dd>
                </div>
              ))}
            </dl>
          </CardPart>
          <CardPart title="Find us">
            <ContactLines clinic={clinic} />
          </CardPart>
          <CardPart title="Before you come">
            <MarkedList items={notes} />
          </CardPart>
        </aside>
      </div>
    </Section>
  )
}
