import type { AppointmentView } from '@/domain/booking/booking-view'
import { describePlace } from '@/domain/courses/course'
import { formatDay, formatTime } from '@/domain/clinic-time'
import { Facts } from '@/ui/layout/facts'

export function AppointmentFacts({ booking }: { booking: AppointmentView }) {
  return (
    <section>
      <h2 className="mb-2 text-2xl">Appointment Details</h2>
      <Facts
        facts={{
          Name: booking.fullName,
          Service: booking.service,
          Course: booking.course && describePlace(booking.course),
          Date: `${formatDay(booking.date)} ${booking.date.slice(0, 4)}`,
          Time: formatTime(booking.time),
          Length: `${booking.minutes} minutes`,
          With: booking.withWhom,
          Reference: <span className="tracking-widest">{booking.reference}</span>,
        }}
      />
    </section>
  )
}
