import { formatPaise } from '@/domain/money/paise'
import { FREE_CHANGE_HOURS, PENDING_HOURS } from '@/domain/appointments/refund-rule'
import type { Policy } from './policy'
import { CHANGE_RULE, howToPay, REFUND_TAKES } from '@/content/visit'

const THROUGH_RAZORPAY = `goes back through Razorpay to the card, UPI or bank account you paid from. It usually takes ${REFUND_TAKES}, and with some banks up to 10.`

const onlineRefunds = (feePaise: number) =>
  feePaise > 0
    ? [
        `Cancelling in time refunds the ${formatPaise(feePaise)} consultation fee in full.`,
        `A refund ${THROUGH_RAZORPAY}`,
        `If your payment reaches us after your time has gone to someone else, you may choose another time or have the fee back. If you do not choose within ${PENDING_HOURS} hours, we refund it.`,
        'If you pay twice for one booking, or a failed payment goes through after you have started afresh, we refund the extra payment without your asking.',
      ]
    : [
        howToPay(feePaise),
        `If you paid online for an earlier booking, its refund ${THROUGH_RAZORPAY}`,
      ]

export const refundPolicy = (feePaise: number): Policy => ({
  lead: `Plans change. Until ${FREE_CHANGE_HOURS} hours before your appointment, you can move or cancel it at no cost.`,
  sections: [
    {
      id: 'cancellations',
      title: 'Cancellations',
      body: [
        `${CHANGE_RULE} Use the link in your confirmation.`,
        `With less than ${FREE_CHANGE_HOURS} hours to go, please call the clinic. A late cancellation may be charged 50% of the session cost.`,
        'If we have to close on your day, you may choose another time or cancel with a full refund of anything paid, however near the appointment is.',
      ],
    },
    {
      id: 'refunds',
      title: 'Refunds',
      body: [
        [
          ...onlineRefunds(feePaise),
          'A completed session is not refunded. If you were unhappy with it, please e-mail us your feedback within 24 hours.',
        ],
      ],
    },
    {
      id: 'no-show',
      title: 'No-show policy',
      body: [
        `If you miss your appointment without telling us, the full fee is charged${feePaise > 0 ? ', and what you paid online is not refunded' : ''}. If you are running late, please call.`,
      ],
    },
    {
      id: 'shipping',
      title: 'Shipping and returns',
      body: [
        'Nothing is shipped. This site sells no goods, and every service is given in person at the clinic, so there is no delivery charge and nothing to return.',
      ],
    },
  ],
  contact: {
    title: 'Business information',
    text: 'When you ask about a refund, please have your booking reference at hand.',
  },
})
