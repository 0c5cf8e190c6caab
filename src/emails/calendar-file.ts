import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator'
import { ARRIVE_EARLY } from '@/content/visit'
import { slotEnd } from '@/domain/appointments/visit-state'
import type { ClinicView } from '@/domain/clinic'
import { slotStart } from '@/domain/clinic-time'
import type { BookingSnapshot } from '@/domain/messages/mail'

interface Options {
  /** Makes it an invitation to this address, not a download. */
  to?: string
  cancelled: boolean
}

const HOW_TO_CANCEL =
  'Declining or deleting this event does not cancel the appointment. To cancel, use the link in your confirmation or call the clinic.'

/** RFC 5545 has no escapes inside a quoted parameter, though ical-generator writes some. */
const asParameter = (text: string) => text.replaceAll('"', "'").replaceAll(/[\\\p{Cc}]/gu, ' ')

/**
 * One event for a booking's whole life: the same UID, and the revision as its sequence. Calendars
 * are often shared, so it has neither the service nor the manage link. An invitation can hold
 * only one event, so a series has no `to`.
 */
export function calendarFile(
  visits: BookingSnapshot | BookingSnapshot[],
  clinic: ClinicView,
  organiserEmail: string,
  { to, cancelled }: Options,
) {
  const method = !to
    ? ICalCalendarMethod.PUBLISH
    : cancelled
      ? ICalCalendarMethod.CANCEL
      : ICalCalendarMethod.REQUEST
  const calendar = ical({ method, prodId: '//Tadbeer//Booking//EN' })
  for (const booking of [visits].flat())
    calendar.createEvent({
      id: `${booking.id}@tadbeer`,
      sequence: booking.revision,
      start: slotStart(booking),
      end: slotEnd(booking),
      status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      summary: `Appointment at ${clinic.name}`,
      location: clinic.address.line,
      description: cancelled
        ? `Reference ${booking.reference}.`
        : `Reference ${booking.reference}. ${ARRIVE_EARLY}\n${HOW_TO_CANCEL}`,
      organizer: { name: asParameter(clinic.name), email: organiserEmail },
      attendees: to ? [{ email: to, rsvp: false }] : [],
    })
  return { method, content: calendar.toString() }
}
