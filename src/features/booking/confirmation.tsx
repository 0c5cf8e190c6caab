import { CalendarX, Check, Clock, Search } from 'lucide-react'
import Link from 'next/link'
import { isAppointment, type AppointmentView, type BookingView } from '@/domain/booking-view'
import type { ClinicView } from '@/domain/clinic'
import { formatSlot } from '@/domain/clinic-time'
import { isGoingBack } from '@/domain/fee'
import { formatPaise } from '@/domain/money'
import { button } from '@/ui/button'
import { CallAndWhatsApp } from '@/ui/call-and-whatsapp'
import { Facts } from '@/ui/facts'
import { Section } from '@/ui/section'
import { Acknowledge } from './acknowledge'
import { AppointmentFacts } from './appointment-facts'
import { ConfirmingPayment } from './confirming-payment'
import { OutcomeFrame } from './outcome-frame'

const NEXT_IF_PAID = [
  'Our team will call you within 24 hours to reconfirm.',
  'You pay the balance at the centre on the day.',
]
const NEXT_IF_UNPAID = ['If you need to reschedule, please do so at least 24 hours ahead.']
const NEXT_FOR_ALL = [
  'Check your email for the confirmation.',
  'Please arrive 15 minutes early.',
  'Wear loose, comfortable clothing.',
]

interface OutcomeProps {
  clinic: ClinicView
  booking: AppointmentView
}

function Onward({ bookLabel = 'Book Another Appointment' }: { bookLabel?: string }) {
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Link href="/" className={button('outline')}>
        Return Home
      </Link>
      <Link href="/booking" prefetch={false} className={button('outline')}>
        {bookLabel}
      </Link>
    </div>
  )
}

function Confirmed({ clinic, booking }: OutcomeProps) {
  const payment = booking.payment && !isGoingBack(booking.payment.state) ? booking.payment : null
  return (
    <OutcomeFrame
      icon={<Check size={28} />}
      title={payment ? 'Payment Successful & Booking Confirmed!' : 'Booking Confirmed!'}
      lead={`We look forward to seeing you on ${formatSlot(booking)}.`}
    >
      <div>
        <AppointmentFacts booking={booking} />
        <p className="border-t border-line pt-3">
          {clinic.address.line}.{' '}
          <a href={clinic.directionsUrl} target="_blank" rel="noreferrer" className="link">
            Get directions
          </a>
        </p>
      </div>
      {payment && (
        <section className="rounded-xl bg-ivory px-4 pt-4 pb-2 sm:px-6">
          <h2 className="text-xl">Payment Confirmed</h2>
          <Facts
            facts={{
              'Payment ID': <span className="text-sm">{payment.id}</span>,
              'Amount paid': formatPaise(payment.amount),
              Status: 'Successful',
            }}
          />
        </section>
      )}
      <section>
        <h2 className="mb-3 text-2xl">What&apos;s Next</h2>
        <ul className="list-disc space-y-1.5 pl-5 marker:text-brass">
          {[...(payment ? NEXT_IF_PAID : NEXT_IF_UNPAID), ...NEXT_FOR_ALL].map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ul>
      </section>
      <Onward />
      <Acknowledge paid={!!payment} />
    </OutcomeFrame>
  )
}

function WithoutSeat({ clinic, booking }: OutcomeProps) {
  return (
    <OutcomeFrame
      icon={<Clock size={28} />}
      title={`Payment successful but booking failed: ${booking.pendingReason ?? ''}`}
      lead="We are sorry. Your money is safe, so please do not pay again."
    >
      <div className="grid gap-3">
        <p>
          We will give you another time or refund the fee, as you prefer
          {clinic.phone && `. Call us on ${clinic.phone.display}`}.
        </p>
        <CallAndWhatsApp
          phone={clinic.phone}
          message={`Hello, I paid but my time was not booked. My reference is ${booking.reference}.`}
        />
      </div>
      <AppointmentFacts booking={booking} />
      <Acknowledge paid={false} />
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
          If you have paid, please do not pay again. Your confirmation comes by email, and the
          clinic can find your booking by your phone number.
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
  if (booking.status === 'pending') return <WithoutSeat clinic={clinic} booking={booking} />
  if (booking.status === 'confirmed') return <Confirmed clinic={clinic} booking={booking} />
  return (
    <OutcomeFrame
      icon={<CalendarX size={26} />}
      title={
        booking.status === 'cancelled'
          ? 'This appointment is cancelled'
          : 'This appointment is over'
      }
      lead="You are welcome to book another time."
    >
      <AppointmentFacts booking={booking} />
      <Onward />
      <Acknowledge paid={false} />
    </OutcomeFrame>
  )
}
