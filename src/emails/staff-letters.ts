import { formatSlot } from '@/domain/clinic-time'
import type { StaffMail } from '@/domain/messages/mail'
import type { Letter } from './letter'

const CHANGES = {
  confirmed: { heading: 'New booking', advice: 'Please call within 24 hours to reconfirm.' },
  moved: { heading: 'Booking moved', advice: 'The patient chose this time online.' },
  cancelled: { heading: 'Booking cancelled', advice: 'The time is free again.' },
  'paid-without-seat': {
    heading: 'Paid, but has no seat',
    advice: 'The patient has been asked to choose another time or a refund.',
  },
}

const NO_EMAIL = 'The patient has no e-mail address, so nothing has been sent to them.'

function adviceFor({ change, noEmail }: Extract<StaffMail, { kind: 'staff-booking' }>) {
  if (!noEmail) return [CHANGES[change].advice]
  return change === 'paid-without-seat'
    ? [NO_EMAIL, 'Please call them, and offer another time or a refund.']
    : [CHANGES[change].advice, NO_EMAIL]
}

/** A shared inbox is not the admin, so these say what happened and link to the rest. */
export function staffLetter(mail: StaffMail, siteUrl: string): Letter {
  const open = (label: string, collection: string, id: string) => ({
    label,
    url: `${siteUrl}/admin/collections/${collection}/${id}`,
  })
  switch (mail.kind) {
    case 'staff-booking': {
      const { heading } = CHANGES[mail.change]
      const when = formatSlot(mail.booking)
      return {
        subject: `${heading}: ${when}`,
        heading,
        paragraphs: [
          ...adviceFor(mail),
          ...(mail.booking.freed ? ['The fee that you asked for was not paid in time.'] : []),
          ...(mail.change === 'cancelled' && !mail.booking.freed && mail.booking.payment?.goingBack
            ? ['The fee paid online is being refunded.']
            : []),
        ],
        facts: { When: when, Reference: mail.booking.reference },
        action: open('Open the appointment', 'appointments', mail.booking.id),
      }
    }
    case 'staff-message':
      return {
        subject: 'New contact message',
        heading: 'New contact message',
        paragraphs: ['Someone has written through the website.'],
        action: open('Read the message', 'contact-submissions', mail.id),
      }
    case 'staff-late-payment':
      return {
        subject: 'A late payment is being refunded',
        heading: 'A late payment is being refunded',
        paragraphs: [
          'It arrived after the booking had been given up, so it has booked nothing.',
          `${NO_EMAIL} Please call them about the refund.`,
        ],
        action: open('See who it is', 'abandoned-payments', mail.id),
      }
    case 'staff-stray-fee':
      return {
        subject: 'A fee is being refunded',
        heading: 'A fee is being refunded',
        paragraphs: [
          'A fee that you asked for was paid after its visit had been deleted or paid for.',
          'The patient has not been told. Razorpay’s dashboard shows who made this payment: please call them about the refund.',
        ],
        facts: { Payment: mail.paymentId },
        action: open('Open the payment', 'checkouts', mail.id),
      }
    case 'staff-account':
      return {
        subject: 'An account is waiting for approval',
        heading: 'An account is waiting',
        paragraphs: [
          'Someone has registered for the admin. Give them a role only if you know them; otherwise remove the account.',
        ],
        action: open('Review the account', 'users', mail.id),
      }
    case 'staff-approved':
      return {
        subject: 'Your account is approved',
        heading: 'Your account is approved',
        paragraphs: ['You can now login with the address and password that you registered with.'],
        action: { label: 'Login', url: `${siteUrl}/admin` },
      }
  }
}

export const passwordResetLetter = (siteUrl: string, token: string): Letter => ({
  subject: 'Reset your password',
  heading: 'Reset your password',
  paragraphs: [
    'This link works for an hour. If you did not ask for it, your password stays as it is.',
  ],
  action: { label: 'Choose a new password', url: `${siteUrl}/admin/reset/${token}` },
})
