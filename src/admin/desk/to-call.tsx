import { clinicClock, DAY, formatSlot } from '@/domain/clinic-time'
import type { DeskAppointment } from '@/domain/appointments/desk'
import { AppointmentRow } from '@/admin/appointments/appointment-row'

export function ToCall({
  bookings,
  now,
}: {
  bookings: (DeskAppointment & { bookedAt: Date })[]
  now: Date
}) {
  return (
    <section className="desk-section">
      <h2>To call</h2>
      <p className="quiet">
        {bookings.length > 0
          ? 'We promise a call within 24 hours of an online booking. Oldest first.'
          : 'Everyone has been called.'}
      </p>
      {bookings.map(({ bookedAt, ...appointment }) => (
        <AppointmentRow key={appointment.id} appointment={appointment} place="calls">
          <strong>{formatSlot(appointment)}</strong>, booked {formatSlot(clinicClock(bookedAt))}
          {!appointment.untold && now.getTime() - bookedAt.getTime() > DAY && (
            <strong className="mistake"> Overdue</strong>
          )}
        </AppointmentRow>
      ))}
    </section>
  )
}
