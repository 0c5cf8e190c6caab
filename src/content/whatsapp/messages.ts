import type { ClinicView } from '@/domain/clinic'
import { formatDay, formatSlot } from '@/domain/clinic-time'
import { aftercareLink, manageLink, type BookingSnapshot, type Mail } from '@/domain/messages/mail'
import { fillBlanks, type Template } from '@/domain/messages/template'
import { formatPaise } from '@/domain/money/paise'
import { nameForMail } from '@/domain/patients/name-for-mail'
import { waitlistLink } from '@/domain/waitlist/waitlist'
import { FREED_UNPAID, pleasePay } from '@/content/fee-request'
import { ARRIVE_EARLY, CLOSED_THEN } from '@/content/visit'
import { TEMPLATES } from './templates'

type Fill = (clinic: ClinicView) => Record<string, string>

/** The compiler checks that each blank of the template's example gets a value. */
const filled = <Chosen extends Template>(
  template: Chosen,
  fill: (clinic: ClinicView) => Record<keyof Chosen['example'], string>,
): { template: Template; fill: Fill } => ({ template, fill })

const about = (booking: BookingSnapshot, terms?: string) => (clinic: ClinicView) => ({
  when: formatSlot(booking),
  link: manageLink(clinic.siteUrl, booking.token),
  terms: terms ?? (booking.feeRequest ? pleasePay(booking.feeRequest) : ARRIVE_EARLY),
})

function feeAfterCancelling({ freed, payment }: BookingSnapshot) {
  if (freed) return FREED_UNPAID
  if (!payment) return 'You are welcome to book again.'
  return payment.goingBack
    ? `Your ${formatPaise(payment.amount)} is being refunded.`
    : `Please speak to us about the ${formatPaise(payment.amount)} that you paid online.`
}

const afterCancelling = (booking: BookingSnapshot) =>
  [booking.closed && CLOSED_THEN, feeAfterCancelling(booking)].filter(Boolean).join(' ')

/** The earlier site may have taken no payment. */
const withoutSeat = ({ imported }: BookingSnapshot) =>
  imported
    ? 'That time is not confirmed.'
    : 'We have your payment, so please do not pay again. If you cancel, it is refunded.'

const CAME_LATE = 'It arrived too late to book that time. Any other booking of yours stands.'

/** A message may be 1,024 characters long. */
const TIMES_LISTED = 14

function listTimes(visits: BookingSnapshot[]) {
  const more = visits.length - TIMES_LISTED
  const times = visits.slice(0, TIMES_LISTED).map(formatSlot)
  return [...times, ...(more > 0 ? [`and ${more} more`] : [])].join('; ')
}

/** The template that carries a kind of message, and what fills it. Null for one that goes by mail alone. */
export function whatsAppFormOf(mail: Mail) {
  switch (mail.kind) {
    case 'confirmed':
    case 'new-link':
      return filled(
        mail.booking.feeRequest ? TEMPLATES.feeAsked : TEMPLATES.confirmed,
        about(mail.booking),
      )
    case 'reminder':
    case 'moved':
    case 'closed':
      return filled(TEMPLATES[mail.kind], about(mail.booking))
    case 'cancelled':
      return filled(TEMPLATES.cancelled, about(mail.booking, afterCancelling(mail.booking)))
    case 'paid-without-seat':
      return filled(TEMPLATES.paidWithoutSeat, about(mail.booking, withoutSeat(mail.booking)))
    case 'fee-asked':
      return filled(TEMPLATES.feeAsked, about(mail.booking))
    case 'fee-withdrawn':
      return filled(TEMPLATES.feeWithdrawn, about(mail.booking))
    case 'refunded':
      return filled(TEMPLATES.refunded, () => ({
        amount: formatPaise(mail.amount),
        reference: mail.booking.reference,
      }))
    case 'fee-too-late':
    case 'fee-not-needed':
      return filled(TEMPLATES.refunding, () => ({
        amount: formatPaise(mail.booking.payment?.amount ?? 0),
        when: formatSlot(mail.booking),
        terms: mail.kind === 'fee-too-late' ? CAME_LATE : 'It was not needed.',
      }))
    case 'late-payment':
      return filled(TEMPLATES.refunding, () => ({
        amount: formatPaise(mail.amount),
        when: formatSlot(mail.slot),
        terms: CAME_LATE,
      }))
    case 'series':
      return filled(TEMPLATES.series, ({ siteUrl }) => ({
        times: listTimes(mail.visits),
        link: manageLink(siteUrl, mail.visits[0]?.token ?? ''),
      }))
    case 'waitlist-offer':
      return filled(TEMPLATES.waitlistOffer, ({ siteUrl }) => ({
        day: formatDay(mail.date),
        link: waitlistLink(siteUrl, mail.token),
      }))
    case 'aftercare':
      return filled(TEMPLATES.aftercare, ({ siteUrl }) => ({
        day: formatDay(mail.visit.date),
        link: aftercareLink(siteUrl, mail.visit.token),
      }))
    case 'come-again':
      return filled(TEMPLATES.comeAgain, ({ siteUrl }) => ({
        day: formatDay(mail.visit.date),
        link: `${siteUrl}/booking`,
      }))
    case 'review':
      return filled(TEMPLATES.review, ({ reviewsUrl }) => ({
        day: formatDay(mail.visit.date),
        link: reviewsUrl ?? '',
      }))
    default:
      return null
  }
}

export const GREETING = 'Hello {name}, this is {clinic}.'

/** Anyone can book under any name, so one that could be a message or a link is left out. */
export const greetingFor = (fullName: string, clinic: ClinicView) => ({
  name: nameForMail(fullName) ?? 'there',
  clinic: clinic.name,
})

/** The whole message, as the desk sends it by hand and the owner previews it. */
export function whatsAppText(mail: Mail, name: string, clinic: ClinicView) {
  const form = whatsAppFormOf(mail)
  return (
    form &&
    fillBlanks(`${GREETING} ${form.template.text}`, {
      ...form.fill(clinic),
      name,
      clinic: clinic.name,
    })
  )
}
