import Link from 'next/link'
import type { ReactNode } from 'react'
import { ARRIVE_EARLY, changeRule, howToPay } from '@/content/visit'
import { linesOf, rowsOf } from '@/domain/catalogue/copy'
import type { PageProps } from '@/domain/pages/pages'
import { describeTimetable } from '@/domain/schedule/opening-hours'
import { ContactLines } from '@/ui/clinic/contact-lines'
import { MarkedList } from '@/ui/layout/marked-list'
import { OpeningHours } from '@/ui/clinic/opening-hours'
import { Section } from '@/ui/layout/section'
import { CopyHeading } from '@/ui/pages/copy'

interface BookingSectionProps extends PageProps<'regimen' | 'detox'> {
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

function BookingInformation({
  feePaise,
  freeChangeHours,
}: {
  feePaise: number
  freeChangeHours: number
}) {
  return (
    <div className="rounded-2xl border border-brass/60 p-6 sm:p-8">
      <h3 className="mb-4 text-xl">Booking information</h3>
      <MarkedList
        items={[
          howToPay(feePaise),
          `Our team will call within 24 hours to reconfirm. ${ARRIVE_EARLY}`,
          changeRule(freeChangeHours),
        ]}
      />
      <Link href="/refund" prefetch={false} className="link mt-3 inline-block py-1">
        Read the refund policy
      </Link>
    </div>
  )
}

export function BookingSection({ clinic, page, children }: BookingSectionProps) {
  const copy = page.copy.booking
  const ownHours = page.services[0]?.timetable
  const [durations, notes] = [rowsOf(copy.durations), linesOf(copy.notes)]
  return (
    <Section id="booking-form" tone="parchment">
      <CopyHeading of={copy} />
      <div className="mt-8 grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,45rem)_23rem] lg:justify-between">
        <div className="max-w-180 space-y-8">
          {children}
          <BookingInformation feePaise={clinic.feePaise} freeChangeHours={clinic.freeChangeHours} />
        </div>
        <aside
          aria-label="About your visit"
          className="on-dark max-w-180 divide-y divide-ivory/15 rounded-2xl bg-forest px-6 py-2 sm:px-8"
        >
          <CardPart title={(ownHours && copy.hoursTitle) || 'Opening hours'}>
            <OpeningHours lines={describeTimetable(ownHours ?? clinic.hours)} />
          </CardPart>
          {durations.length > 0 && (
            <CardPart title="How long it takes">
              <dl className="space-y-1 wrap-anywhere">
                {durations.map(({ id, title, text }) => (
                  <div key={id} className="flex justify-between gap-3">
                    <dt>{title}</dt>
                    <dd className="max-w-3/5 shrink-0 font-semibold">{text}</dd>
                  </div>
                ))}
              </dl>
            </CardPart>
          )}
          <CardPart title="Find us">
            <ContactLines clinic={clinic} />
          </CardPart>
          {notes.length > 0 && (
            <CardPart title="Before you come">
              <MarkedList items={notes} />
            </CardPart>
          )}
        </aside>
      </div>
    </Section>
  )
}
