import { paidWithoutSeat } from '@/domain/appointments/appointment'
import type { ManagedBooking } from '@/domain/booking/booking-view'

/** What to say first about a booking that is not simply confirmed. */
export function headline({ status, pendingReason, hitByClosure }: ManagedBooking) {
  if (status === 'pending') {
    return {
      title: paidWithoutSeat(pendingReason),
      lead: 'We are sorry. Your money is safe, so please do not pay again.',
    }
  }
  if (hitByClosure)
    return {
      title: 'The clinic is closed at this time',
      lead: 'We are sorry: the hours have changed since you booked.',
    }
  if (status === 'confirmed') return null
  return {
    title: status === 'cancelled' ? 'This appointment is cancelled' : 'This appointment is over',
    lead: 'You are welcome to book another time.',
  }
}
