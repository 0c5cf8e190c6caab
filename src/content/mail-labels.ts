import type { Mail } from '@/domain/messages/mail'

const LABELS: Partial<Record<string, string>> = {
  confirmed: 'Confirmation',
  series: 'Visits of a course',
  moved: 'Booking moved',
  cancelled: 'Booking cancelled',
  'paid-without-seat': 'Paid, but has no seat',
  reminder: 'Reminder',
  closed: 'Clinic closed',
  'new-link': 'New link',
  updated: 'Changed details',
  'fee-asked': 'Request for the fee',
  'fee-withdrawn': 'Request for the fee withdrawn',
  'fee-paid': 'Receipt for the fee',
  'fee-too-late': 'Late fee being refunded',
  'fee-not-needed': 'Fee paid twice, being refunded',
  refunded: 'Refund',
  'late-payment': 'Late payment being refunded',
  bill: 'Bill',
  'waitlist-offer': 'Wait-list offer',
  aftercare: 'Aftercare',
  'come-again': 'Reminder to come again',
  review: 'Request for a review',
  'sign-in': 'Sign-in link',
  'staff-booking': 'News of a booking',
  'staff-message': 'New contact message',
  'staff-late-payment': 'Late payment from a patient with no e-mail',
  'staff-stray-fee': 'Fee with no visit to pay for, being refunded',
  'staff-account': 'Account waiting',
  'staff-approved': 'Account approved',
  'from-payload': 'Password reset',
} satisfies Record<Mail['kind'], string>

/** What staff call a kind of mail. */
export const mailLabel = (kind: string) => LABELS[kind] ?? kind
