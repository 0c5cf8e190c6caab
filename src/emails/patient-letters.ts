import { FREED_UNPAID } from '@/content/fee-request'
import {
  BACK_TO_COURSE,
  CLOSED_THEN,
  FEE_TO_COURSE,
  HOW_TO_PREPARE,
  REFUND_TAKES,
  REFUND_TIMING,
} from '@/content/visit'
import { paidWithoutSeat } from '@/domain/appointments/appointment'
import { describePlace } from '@/domain/courses/course'
import type { ClinicView } from '@/domain/clinic'
import { clinicClock, formatDay, formatSlot, formatTime } from '@/domain/clinic-time'
import { manageLink, type BookingSnapshot, type PatientMail } from '@/domain/messages/mail'
import { formatPaise } from '@/domain/money/paise'
import { freeChangeDeadline, PENDING_HOURS } from '@/domain/appointments/refund-rule'
import { minutesOf, slotEnd } from '@/domain/appointments/visit-state'
import { nameForMail } from '@/domain/patients/name-for-mail'
import { describePreference } from '@/domain/schedule/preference'
import { feeLetter, withFeeRequest } from './fee-letters'
import type { Letter } from './letter'

export const SIGN_IN_MINUTES = 30

export function visitFacts(booking: BookingSnapshot, { practitioners }: ClinicView) {
  const { fullName, service, date, time, reference, preference = null } = booking
  const name = nameForMail(fullName)
  // With no practitioners the preference is a wish, and no promise.
  const withWhom = practitioners.length > 0 && describePreference(preference, practitioners)
  return {
    ...(name && { Name: name }),
    Service: service,
    ...(booking.course?.visit && { Course: describePlace(booking.course) }),
    Date: `${formatDay(date)} ${date.slice(0, 4)}`,
    Time: `${formatTime(time)}, India time`,
    Length: `${minutesOf(booking)} minutes`,
    ...(withWhom && { With: withWhom }),
    Reference: reference,
  }
}

function aboutTheVisit(booking: BookingSnapshot, clinic: ClinicView, now: Date) {
  const deadline = freeChangeDeadline(booking)
  const paid = booking.payment && !booking.payment.goingBack
  const changes =
    now <= deadline
      ? `You can move or cancel online until ${formatSlot(clinicClock(deadline))}.${paid ? ' Cancelling by then refunds the fee in full.' : ''}`
      : `It is now too close to the time to change it online. Please call us${clinic.phone ? ` on ${clinic.phone.display}` : ''}.`
  return [
    {
      title: 'Finding us',
      lines: [clinic.address.line],
      link: { label: 'Get directions', url: clinic.directionsUrl },
    },
    { title: 'How to prepare', lines: HOW_TO_PREPARE },
    { title: 'If your plans change', lines: [changes] },
  ]
}

function receipt({ payment, course }: BookingSnapshot) {
  if (!payment || payment.goingBack) return []
  return [
    {
      title: 'Receipt',
      lines: [
        `${formatPaise(payment.amount)} paid online, payment id ${payment.id}.`,
        course?.visit
          ? FEE_TO_COURSE
          : 'It counts towards your visit. You pay the balance at the centre.',
      ],
    },
  ]
}

function feeAfterCancelling({ payment }: BookingSnapshot) {
  if (!payment) return []
  const fee = formatPaise(payment.amount)
  return payment.goingBack
    ? [
        `Your ${fee} is being refunded. Once it has gone out, it usually reaches your account in ${REFUND_TAKES}.`,
      ]
    : [`Please speak to the clinic about the ${fee} that you paid online.`]
}

function letterFor(mail: PatientMail, clinic: ClinicView, now: Date): Letter {
  if (mail.kind === 'sign-in') {
    return {
      subject: `Sign in to ${clinic.name}`,
      heading: 'See your appointments',
      paragraphs: [
        `This link works once, for ${SIGN_IN_MINUTES} minutes. If you did not ask for it, you can ignore this mail.`,
      ],
      action: { label: 'Sign in', url: `${clinic.siteUrl}/account/sign-in#${mail.token}` },
    }
  }

  if (mail.kind === 'late-payment') {
    return {
      subject: `We are refunding ${formatPaise(mail.amount)}`,
      heading: 'A payment reached us late',
      paragraphs: [
        `Your payment for ${formatSlot(mail.slot)} went through after you had started afresh, so we have not booked that time. Any other booking of yours stands.`,
        `The ${formatPaise(mail.amount)} is being refunded. Once it has gone out, it usually reaches your account in ${REFUND_TAKES}.`,
      ],
      facts: { 'Payment id': mail.paymentId },
    }
  }

  const { booking } = mail
  const when = formatSlot(booking)
  const manage = (label: string) => ({ label, url: manageLink(clinic.siteUrl, booking.token) })
  const upcoming = {
    facts: visitFacts(booking, clinic),
    action: manage('Manage your booking'),
    sections: slotEnd(booking) > now ? aboutTheVisit(booking, clinic, now) : [],
  }

  switch (mail.kind) {
    case 'confirmed':
      return {
        ...upcoming,
        subject: booking.feeRequest ? `Please pay the fee for ${when}` : `Confirmed: ${when}`,
        heading: `Your appointment is ${booking.feeRequest ? 'booked' : 'confirmed'}`,
        paragraphs: [
          `Thank you for booking with us.${booking.payment && !booking.byDesk && !booking.imported ? ' Our team will call you within 24 hours to reconfirm.' : ''} The attached file adds the visit to your calendar.`,
        ],
        sections: [...receipt(booking), ...upcoming.sections],
      }
    case 'moved':
      return {
        ...upcoming,
        subject: `Moved to ${when}`,
        heading: 'Your appointment has moved',
        paragraphs: ['Here is the new time. The attached file updates your calendar.'],
      }
    case 'updated':
      return {
        ...upcoming,
        subject: `New details: ${when}`,
        heading: 'Your appointment has new details',
        paragraphs: ['It starts at the same time. The attached file updates your calendar.'],
      }
    case 'reminder':
      return {
        ...upcoming,
        subject: `Reminder: ${when}`,
        heading: 'We will see you soon',
        paragraphs: [`A reminder of your appointment on ${when}.`],
      }
    case 'new-link':
      return {
        ...upcoming,
        subject: `Your new link: ${when}`,
        heading: 'A new link for your appointment',
        paragraphs: [
          'We have corrected your phone number, so earlier links to this booking no longer work. Your appointment has not changed.',
        ],
      }
    case 'closed':
      return {
        subject: `We are closed on ${when}`,
        heading: 'The clinic is closed at your time',
        paragraphs: [
          `We are sorry: we cannot keep your appointment on ${when}. Please do not come then.`,
          `Choose another time, or cancel${booking.payment && !booking.payment.goingBack ? ' and get the fee back' : ''}, as you prefer.`,
        ],
        facts: { Reference: booking.reference },
        action: manage('Choose another time or cancel'),
      }
    case 'cancelled':
      return {
        subject: `Cancelled: ${when}`,
        heading: 'Your appointment is cancelled',
        paragraphs: [
          ...(booking.closed ? [CLOSED_THEN] : []),
          ...(booking.freed ? [FREED_UNPAID] : feeAfterCancelling(booking)),
          ...(booking.paidAtDesk
            ? [
                `Please speak to the clinic about the ${formatPaise(booking.paidAtDesk)} that you paid at the centre.`,
              ]
            : []),
          booking.course ? BACK_TO_COURSE : 'You are welcome to book again whenever it suits you.',
        ],
        facts: upcoming.facts,
        // The site would ask for a fee.
        ...(!booking.course && {
          action: { label: 'Book another time', url: `${clinic.siteUrl}/booking` },
        }),
      }
    case 'paid-without-seat':
      if (booking.imported)
        return {
          subject: `Not confirmed: ${when}`,
          heading: 'This time is not confirmed',
          paragraphs: [`We are sorry: we have not been able to confirm ${when}.`],
          facts: { Reference: booking.reference },
          action: manage('Choose another time or cancel'),
        }
      return {
        subject: 'Your payment arrived, but we need you to choose another time',
        heading: paidWithoutSeat(booking.pendingReason),
        paragraphs: [
          `We are sorry: we could not book ${when}. Your money is safe, so please do not pay again.`,
          `Choose another time or get the fee back, as you prefer. If we hear nothing in ${PENDING_HOURS} hours, we refund it.`,
        ],
        facts: { Reference: booking.reference },
        action: manage('Choose another time or a refund'),
      }
    case 'fee-asked':
    case 'fee-withdrawn':
    case 'fee-paid':
    case 'fee-too-late':
    case 'fee-not-needed':
      return feeLetter(mail, clinic.siteUrl)
    case 'refunded':
      return {
        subject: `Refunded: ${formatPaise(mail.amount)}`,
        heading: 'Your refund is on its way',
        paragraphs: [
          `We have refunded ${formatPaise(mail.amount)}. ${REFUND_TIMING}`,
          ...(mail.paymentId === booking.payment?.id
            ? []
            : ['It was an extra payment. Your booking is not affected.']),
        ],
        facts: { 'Payment id': mail.paymentId, Reference: booking.reference },
      }
  }
}

const CARRY_A_REQUEST = ['confirmed', 'moved', 'updated', 'reminder', 'new-link', 'fee-asked']

export function patientLetter(mail: PatientMail, clinic: ClinicView, now: Date): Letter {
  const letter = letterFor(mail, clinic, now)
  return 'booking' in mail && CARRY_A_REQUEST.includes(mail.kind)
    ? withFeeRequest(letter, mail.booking)
    : letter
}
