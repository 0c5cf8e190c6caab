import { Check, Clock, Search } from 'lucide-react'
import Link from 'next/link'
import {
  isAppointment,
  managePath,
  type BookingView,
  type ManagedBooking,
} from '@/domain/booking/booking-view'
import type { ClinicView } from '@/domain/clinic'
import { formatSlot } from '@/domain/clinic-time'
import { amountHeld, isRefunding } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'
import { PENDING_HOURS } from '@/domain/appointments/refund-rule'
import { button } from '@/ui/controls/button'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'
import { Facts } from '@/ui/layout/facts'
import { OutcomeFrame } from '@/ui/layout/outcome-frame'
import { Section } from '@/ui/layout/section'
import { Acknowledge } from './acknowledge'
import { AppointmentFacts } from './appointment-facts'
import { ConfirmingPayment } from '@/features/booking/payment/confirming-payment'
import { FormPrompt } from '@/features/booking/screening/form-prompt'
import { headline } from './headline'
import { SaveLink, SaveToWhatsApp } from './save-link'
import { WhatsNext } from './whats-next'

const PAIR = 'grid gap-3 sm:grid-cols-2'

/** A full page load: the manage page holds the token, which the advertising tag must not meet. */
const toManage = (
  { reference }: ManagedBooking,
  label: string,
  variant?: 'outline',
  choice = '',
) => (
  <a href={managePath(reference) + choice} className={button(variant)}>
    {label}
  </a>
)

function Onward({ bookLabel = 'Book Another Appointment' }: { bookLabel?: string }) {
  return (
    <div className={PAIR}>
      <Link href="/" className={button('outline')}>
        Return Home
      </Link>
      <Link href="/booking" prefetch={false} className={button('outline')}>
        {bookLabel}
      </Link>
    </div>
  )
}

function Confirmed({ clinic, booking }: { clinic: ClinicView; booking: ManagedBooking }) {
  const payment = booking.payment && !isRefunding(booking.payment.state) ? booking.payment : null
  return (
    <OutcomeFrame
      icon={<Check size={28} />}
      title={payment ? 'Payment Successful & Booking Confirmed!' : 'Booking Confirmed!'}
      lead={`We look forward to seeing you on ${formatSlot(booking)}.`}
    >
      {!booking.hasEmail && <SaveLink reference={booking.reference} />}
      <div>
        <AppointmentFacts booking={booking} />
        <p className="border-t border-line pt-3">
          {clinic.address.line}.{' '}
          <a href={clinic.directionsUrl} target="_blank" rel="noreferrer" className="link">
            Get directions
          </a>
        </p>
      </div>
      {booking.healthForm === 'due' && (
        <FormPrompt>
          {toManage(booking, 'Answer the health form', undefined, '&open=form')}
        </FormPrompt>
      )}
      <div className={PAIR}>
        {toManage(booking, 'Manage your booking', booking.hasEmail ? undefined : 'outline')}
        {booking.hasEmail && <SaveToWhatsApp reference={booking.reference} />}
        {/* A full page load too, since that form holds the phone and the address. */}
        <a
          href={`/booking?family=${booking.reference}`}
          className={button('outline', booking.hasEmail ? 'sm:col-span-2' : undefined)}
        >
          Book for someone else in the family
        </a>
      </div>
      {payment && (
        <section className="rounded-xl bg-ivory px-4 pt-4 pb-2 sm:px-6">
          <h2 className="text-xl">Payment Confirmed</h2>
          <Facts
            facts={{
              'Payment ID': <span className="text-xs sm:text-sm">{payment.id}</span>,
              'Amount paid': formatPaise(payment.amount),
              Status: 'Successful',
            }}
          />
        </section>
      )}
      <WhatsNext paid={!!payment} booking={booking} />
      <Onward />
      <Acknowledge reference={booking.reference} paid={!!payment} />
    </OutcomeFrame>
  )
}

export function Confirmation({
  clinic,
  booking,
}: {
  clinic: ClinicView
  booking: BookingView | null
}) {
  if (!booking) {
    return (
      <OutcomeFrame
        icon={<Search size={26} />}
        title="No booking to show"
        lead="This browser has no record of a booking."
      >
        <p>
          If you have booked, please do not book or pay again. If you gave an email address, your
          confirmation comes there, and the clinic can find your booking by your phone number.
        </p>
        <CallAndWhatsApp
          phone={clinic.phone}
          message="Hello, could you check whether my booking went through?"
        />
        <Onward bookLabel="Book an Appointment" />
      </OutcomeFrame>
    )
  }
  if (!isAppointment(booking)) {
    return (
      <Section>
        <h1 className="sr-only">Your booking</h1>
        <ConfirmingPayment phone={clinic.phone} />
      </Section>
    )
  }
  const words = headline(booking)
  if (!words) return <Confirmed clinic={clinic} booking={booking} />
  return (
    <OutcomeFrame icon={<Clock size={28} />} {...words}>
      {booking.changeable && (
        <div className="grid gap-3">
          {booking.state === 'pending' && !booking.imported && (
            <p>
              The choice is yours. If we hear nothing in {PENDING_HOURS} hours, we refund the fee.
            </p>
          )}
          <div className={PAIR}>
            {toManage(booking, 'Choose another time', undefined, '&open=move')}
            {toManage(
              booking,
              amountHeld(booking.payment) > 0 ? 'Get the fee back' : 'Cancel appointment',
              'outline',
              '&open=cancel',
            )}
          </div>
          <CallAndWhatsApp
            phone={clinic.phone}
            message={`Hello, my booking ${booking.reference} needs another time.`}
          />
        </div>
      )}
      {!booking.hasEmail && booking.changeable && <SaveLink reference={booking.reference} />}
      <AppointmentFacts booking={booking} />
      {!booking.changeable && toManage(booking, 'See the details', 'outline')}
      {!booking.changeable && <Onward />}
      <Acknowledge reference={booking.reference} paid={false} />
    </OutcomeFrame>
  )
}
