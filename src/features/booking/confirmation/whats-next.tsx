import { ARRIVE_EARLY, changeRule, WHAT_TO_WEAR } from '@/content/visit'
import type { AppointmentView } from '@/domain/booking/booking-view'

const IF_PAID = [
  'Our team will call you within 24 hours to reconfirm.',
  'You pay the balance at the centre on the day.',
]
const IF_EMAIL = ['Check your email for the confirmation.']
const FOR_ALL = [ARRIVE_EARLY, WHAT_TO_WEAR]

export function WhatsNext({ paid, booking }: { paid: boolean; booking: AppointmentView }) {
  const first = paid ? IF_PAID : [changeRule(booking.freeChangeHours)]
  return (
    <section className="print:hidden">
      <h2 className="mb-3 text-2xl">What&apos;s Next</h2>
      <ul className="list-disc space-y-1.5 pl-5 marker:text-brass">
        {[...first, ...(booking.hasEmail ? IF_EMAIL : []), ...FOR_ALL].map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
    </section>
  )
}
