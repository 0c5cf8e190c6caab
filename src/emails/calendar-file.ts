import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator'
import { ARRIVE_EARLY } from '@/content/visit'
import type { ClinicView } from '@/domain/clinic'
import { after, HOUR, slotStart } from '@/domain/clinic-time'
import type { BookingSnapshot } from '@/domain/messages/mail'

interface Invitation {
  from: string
  to: string
  cancelled: boolean
}

/**
 * One event for a booking's whole life: the same UID, and the revision as its sequence. Calendars
 * are often shared, so it has neither the service nor the manage link.
 */
export function calendarFile(
  booking: BookingSnapshot,
  clinic: ClinicView,
  invitation?: Invitation,
) {
  const method = !invitation
    ? ICalCalendarMethod.PUBLISH
    : invitation.cancelled
      ? ICalCalendarMethod.CANCEL
      : ICalCalendarMethod.REQUEST
  const calendar = ical({ method, prodId: '//Tadbeer//Booking//EN' })
  calendar.createEvent({
    id: `${booking.id}@tadbeer`,
    sequence: booking.revision,
    start: slotStart(booking),
    end: after(slotStart(booking), HOUR),
    status: invitation?.cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    summary: `Appointment at ${clinic.name}`,
    location: clinic.address.line,
    description: `Reference ${booking.reference}. ${ARRIVE_EARLY}`,
    ...(invitation && {
      organizer: { name: clinic.name, email: invitation.from },
      attendees: [{ email: invitation.to, rsvp: false }],
    }),
  })
  return { method, content: calendar.toString() }
}
