import { NO_SERVICE, ORDER_FAILED } from '@/domain/booking/booking-form'
import { NO_SLOTS, outsideWindow } from '@/domain/booking/booking-window'
import { INVALID_PHONE } from '@/domain/fields'
import { UNKNOWN_PRACTITIONER } from '@/domain/schedule/preference'
import { define } from './define'

export const booking = {
  invalidPhone: define('invalid-phone', 'BAD_REQUEST', INVALID_PHONE, 'phone'),
  unknownService: define('unknown-service', 'BAD_REQUEST', NO_SERVICE, 'service'),
  notOffered: define(
    'not-offered',
    'BAD_REQUEST',
    (label: string) =>
      `${label} cannot be booked online. Please choose another service, or call the clinic.`,
    'service',
  ),
  outsideWindow: define('outside-window', 'BAD_REQUEST', outsideWindow, 'date'),
  tooSoon: define(
    'too-soon',
    'BAD_REQUEST',
    'That time is too close to book online. Please choose a later one, or call the clinic.',
    'time',
  ),
  unknownPractitioner: define(
    'unknown-practitioner',
    'BAD_REQUEST',
    UNKNOWN_PRACTITIONER,
    'practitioner',
  ),
  twoPreferences: define(
    'two-preferences',
    'BAD_REQUEST',
    'You have asked both for a woman practitioner and for a man. Please choose one.',
    'practitioner',
  ),
  noSlots: define('no-slots', 'BAD_REQUEST', NO_SLOTS, 'time'),
  notASlot: define(
    'not-a-slot',
    'BAD_REQUEST',
    'That time is not one of the day’s slots. Please choose another.',
    'time',
  ),
  slotTaken: define(
    'slot-taken',
    'CONFLICT',
    'That time has just been taken. Please choose another.',
    'time',
  ),
  tooManyHolds: define(
    'too-many-holds',
    'TOO_MANY_REQUESTS',
    (limit: number) =>
      `Too many unpaid bookings from your network: the limit is ${limit} at a time. Please try again shortly.`,
  ),
  overLimit: define('over-limit', 'TOO_MANY_REQUESTS', (limitInWords: string) => limitInWords),
  orderFailed: define('order-failed', 'BAD_GATEWAY', ORDER_FAILED),
  unverified: define('unverified', 'BAD_REQUEST', 'This payment could not be verified.'),
  bookingNotFound: define('booking-not-found', 'NOT_FOUND', 'We could not find this booking.'),
}
