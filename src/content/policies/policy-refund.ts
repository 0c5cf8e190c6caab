import { formatPaise } from '@/domain/money/paise'
import { FREE_CHANGE_HOURS, PENDING_HOURS } from '@/domain/appointments/refund-rule'
import type { Policy } from './policy'
import { REFUND_TAKES } from '@/content/visit'

export const refundPolicy = (feePaise: number): Policy => ({
  lead: `Plans change. Until ${FREE_CHANGE_HOURS} hours before your appointment, you can move or cancel it at no cost.`,
  sections: [
    {
      id: 'cancellations',
      title: 'Cancellations',
      body: [
        `Until ${FREE_CHANGE_HOURS} hours before your appointment, you can move or cancel it yourself through the link in your confirmation. Moving is free, and cancelling refunds the ${formatPaise(feePaise)} consultation fee in full. If you can, tell us 24 hours ahead, so that someone else may have the time.`,
        'After that, please call the clinic. A late cancellation may be charged 50% of the session cost.',
        'If we have to close on your day, you may choose another time or a full refund, however near the appointment is.',
      ],
    },
    {
      id: 'refunds',
      title: 'Refunds',
      body: [
        [
          `A refund goes back through Razorpay to the card, UPI or bank account you paid from. It usually takes ${REFUND_TAKES}, and with some banks up to 10.`,
          `If your payment reaches us after your time has gone to someone else, you may choose another time or have the fee back. If you do not choose within ${PENDING_HOURS} hours, we refund it.`,
          'If you pay twice for one booking, we refund the second payment without your asking.',
          'A completed session is not refunded. If you were unhappy with it, please e-mail us your feedback within 24 hours.',
        ],
      ],
    },
    {
      id: 'no-show',
      title: 'No-show policy',
      body: [
        'If you miss your appointment without telling us, the full fee is charged, and what you paid online is not refunded. If you are running late, please call.',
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
    text: 'When you ask about a refund, please have your booking reference or payment id at hand.',
  },
})
