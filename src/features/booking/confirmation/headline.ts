import { FREED_UNPAID } from '@/content/fee-request'
import { BACK_TO_COURSE } from '@/content/visit'
import { paidWithoutSeat } from '@/domain/appointments/appointment'
import type { ManagedBooking } from '@/domain/booking/booking-view'
import { formatSlot } from '@/domain/clinic-time'
import { goesOnAfter } from '@/domain/courses/course'

function whatNow({ course }: ManagedBooking) {
  if (!goesOnAfter(course)) return 'You are welcome to book another time.'
  return course?.visit
    ? 'If your course’s next visit is not booked, please call us.'
    : BACK_TO_COURSE
}

/** What to say first about a visit that is not simply upcoming. */
export function headline(booking: ManagedBooking) {
  switch (booking.state) {
    case 'upcoming':
      return booking.feeRequest ? { title: 'Your appointment', lead: formatSlot(booking) } : null
    case 'pending':
      if (booking.imported)
        return { title: 'This time is not confirmed', lead: formatSlot(booking) }
      return {
        title: paidWithoutSeat(booking.pendingReason),
        lead: 'We are sorry. Your money is safe, so please do not pay again.',
      }
    case 'closed':
      return {
        title: 'The clinic is closed at this time',
        lead: 'We are sorry: the hours have changed since you booked.',
      }
    case 'started':
      return { title: 'Your appointment is now', lead: formatSlot(booking) }
    case 'past':
      return {
        title:
          booking.status === 'no-show' ? 'This appointment was missed' : 'This appointment is over',
        lead: whatNow(booking),
      }
    case 'cancelled':
      return {
        title: 'This appointment is cancelled',
        lead: booking.freed ? `${FREED_UNPAID} ${whatNow(booking)}` : whatNow(booking),
      }
  }
}
