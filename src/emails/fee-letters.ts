import { pleasePay } from '@/content/fee-request'
import { REFUND_TAKES } from '@/content/visit'
import { formatSlot } from '@/domain/clinic-time'
import { manageLink, type BookingSnapshot, type FeeMail } from '@/domain/messages/mail'
import { formatPaise } from '@/domain/money/paise'
import type { Letter } from './letter'

/** Adds the fee that staff have asked for, if any, to a letter about the visit. */
export function withFeeRequest(letter: Letter, { feeRequest }: BookingSnapshot): Letter {
  if (!feeRequest || !letter.action) return letter
  return {
    ...letter,
    paragraphs: [...letter.paragraphs, pleasePay(feeRequest)],
    action: { ...letter.action, label: `Pay ${formatPaise(feeRequest.amount)}` },
  }
}

function whyNotNeeded({ course, paidAtDesk }: BookingSnapshot, when: string) {
  if (course?.visit) return `Your course covers your visit on ${when}, so no fee is needed.`
  return paidAtDesk
    ? `You had paid at the centre for your visit on ${when} before your online payment arrived.`
    : `The bill for your visit on ${when} is less than the fee.`
}

export function feeLetter({ kind, booking }: FeeMail, siteUrl: string): Letter {
  const when = formatSlot(booking)
  const fee = formatPaise(booking.payment?.amount ?? 0)
  const action = { label: 'See your booking', url: manageLink(siteUrl, booking.token) }
  const facts = { Reference: booking.reference }
  const receipt = { facts: { 'Payment id': booking.payment?.id ?? '', ...facts }, action }
  const refund = `The ${fee} is being refunded. Once it has gone out, it usually reaches your account in ${REFUND_TAKES}.`

  switch (kind) {
    case 'fee-asked':
      return {
        subject: `Please pay the fee for ${when}`,
        heading: 'The fee for your appointment',
        paragraphs: [`We have booked ${when} for you.`],
        ...{ facts, action },
      }
    case 'fee-withdrawn':
      return {
        subject: `Nothing to pay online for ${when}`,
        heading: 'You need not pay online',
        paragraphs: [
          `Your appointment on ${when} stands. ${booking.course?.visit ? 'Your course covers it.' : 'You can pay at the centre on the day.'}`,
        ],
        ...{ facts, action },
      }
    case 'fee-paid':
      return {
        subject: `Received: ${fee} for ${when}`,
        heading: 'Thank you for your payment',
        paragraphs: [`We have your ${fee}. It counts towards your visit on ${when}.`],
        ...receipt,
      }
    case 'fee-too-late':
      return {
        subject: `We are refunding ${fee}`,
        heading: 'A payment reached us late',
        paragraphs: [
          `Your appointment on ${when} had been cancelled before your payment arrived, and it stays cancelled. Any other booking of yours stands.`,
          refund,
        ],
        ...receipt,
      }
    case 'fee-not-needed':
      return {
        subject: `We are refunding ${fee}`,
        heading: 'Your online payment was not needed',
        paragraphs: [whyNotNeeded(booking, when), refund],
        ...receipt,
      }
  }
}
