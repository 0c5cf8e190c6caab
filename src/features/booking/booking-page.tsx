import { changeRule, HOW_TO_PREPARE } from '@/content/visit'
import { firstDayInWords } from '@/domain/booking/booking-window'
import type { ClinicView } from '@/domain/clinic'
import { describeTimetable } from '@/domain/schedule/opening-hours'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'
import { Notice } from '@/ui/controls/notice'
import { OpeningHours } from '@/ui/clinic/opening-hours'
import { Picture } from '@/ui/layout/picture'
import { BookingCard } from './booking-card'
import { BookingFlow, type BookingFlowProps } from './booking-flow'
import { bookingSetup } from './booking-setup'

function InfoCard({ clinic }: { clinic: ClinicView }) {
  return (
    <aside aria-label="About the clinic" className="on-dark overflow-hidden rounded-3xl bg-forest">
      <Picture
        name="booking"
        photos={clinic.photos}
        sizes="24rem"
        frame={4 / 3}
        className="aspect-4/3 object-[50%_55%] max-lg:hidden"
      />
      <div className="grid gap-6 p-6 sm:grid-cols-2 sm:p-8 lg:grid-cols-1 [&_h2]:mb-1.5">
        <div>
          <h2 className="eyebrow">Opening hours</h2>
          <OpeningHours lines={describeTimetable(clinic.hours)} />
        </div>
        <div>
          <h2 className="eyebrow">Location</h2>
          <p>{clinic.address.line}</p>
          <a href={clinic.directionsUrl} target="_blank" rel="noreferrer" className="link">
            Get directions
          </a>
        </div>
        {(clinic.phone ?? clinic.email) && (
          <div className="grid justify-items-start">
            <h2 className="eyebrow">Contact</h2>
            {clinic.phone && (
              <a href={`tel:${clinic.phone.e164}`} className="link">
                {clinic.phone.display}
              </a>
            )}
            {clinic.email && (
              <a href={`mailto:${clinic.email}`} className="link break-all">
                {clinic.email}
              </a>
            )}
          </div>
        )}
        <div>
          <h2 className="eyebrow">Before you come</h2>
          <ul className="list-disc space-y-1.5 pl-5 leading-snug marker:text-brass-light">
            {[...HOW_TO_PREPARE, changeRule(clinic.freeChangeHours)].map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </div>
      </div>
    </aside>
  )
}

export function BookingPage({
  clinic,
  ...flow
}: { clinic: ClinicView } & Omit<BookingFlowProps, 'setup'>) {
  return (
    <div className="page-width grid grid-cols-1 items-start gap-x-12 gap-y-6 pt-7 pb-14 sm:pt-12 lg:grid-cols-[1fr_23rem] lg:gap-y-10 lg:pb-24">
      <div className="self-end">
        <h1 className="text-title">Book an Appointment</h1>
        <p className="mt-2 max-w-xl text-muted">
          Choose a free time, from {firstDayInWords(clinic.notice)} onwards, and{' '}
          {clinic.feePaise > 0
            ? 'it is yours as soon as you pay.'
            : 'pay at the centre on the day.'}
        </p>
      </div>
      {clinic.phone && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <p className="leading-snug">
            <strong>In pain today?</strong> Ask us for a time.
          </p>
          <CallAndWhatsApp
            phone={clinic.phone}
            message="Hello, I am in pain today. Could I come in?"
          />
        </div>
      )}
      <div className="lg:col-start-1">
        <BookingCard>
          <noscript>
            <Notice tone="trouble" className="mb-6">
              Booking online needs JavaScript. Please turn it on, or call the clinic to book.
            </Notice>
          </noscript>
          <BookingFlow {...flow} setup={bookingSetup(clinic)} />
        </BookingCard>
      </div>
      <InfoCard clinic={clinic} />
    </div>
  )
}
