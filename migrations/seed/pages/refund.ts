import { withIds } from '../insert-published'
import { lines, type PageSeed } from './page-seed'

export const refund: PageSeed = {
  key: 'refund',
  seoTitle: 'Refund and Return Policy',
  seoDescription: 'How to move or cancel an appointment, and when and how a payment is refunded.',
  refund: {
    hero: {
      title: 'Refund and Return Policy',
      intro:
        'Plans change. Until {freeChangeTime} before your appointment, you can move or cancel it at no cost.',
    },
    sections: withIds([
      {
        id: 'cancellations',
        title: 'Cancellations',
        text: lines(
          'You can move or cancel free until {freeChangeTime} before. Only as a courtesy, tell us at least {courtesyHours} hours ahead if you can, so that someone else may have the time. Use the link in your confirmation.',
          'With less than {freeChangeTime} to go, please call the clinic. A late cancellation may be charged 50% of the session cost.',
          'If we have to close on your day, you may choose another time or cancel with a full refund of anything paid, however near the appointment is.',
        ),
      },
      {
        id: 'refunds',
        title: 'Refunds',
        text: lines(
          '- {ifFee} Cancelling in time refunds the {fee} consultation fee in full.',
          '- {ifFee} A refund goes back through Razorpay to the card, UPI or bank account you paid from. It usually takes 5 to 7 working days, and with some banks up to 10.',
          '- {ifFee} If your payment reaches us after your time has gone to someone else, you may choose another time or have the fee back. If you do not choose within {hoursToChooseAgain} hours, we refund it.',
          '- {ifFee} If you pay twice for one booking, or a failed payment goes through after you have started afresh, we refund the extra payment without your asking.',
          '- {ifNoFee} There is nothing to pay online: you pay at the centre on the day.',
          '- {ifNoFee} If you paid online for an earlier booking, its refund goes back through Razorpay to the card, UPI or bank account you paid from. It usually takes 5 to 7 working days, and with some banks up to 10.',
          '- A completed session is not refunded. If you were unhappy with it, please e-mail us your feedback within 24 hours.',
        ),
      },
      {
        id: 'no-show',
        title: 'No-show policy',
        text: lines(
          '{ifFee} If you miss your appointment without telling us, the full fee is charged, and what you paid online is not refunded. If you are running late, please call.',
          '{ifNoFee} If you miss your appointment without telling us, the full fee is charged. If you are running late, please call.',
        ),
      },
      {
        id: 'shipping',
        title: 'Shipping and returns',
        text: 'Nothing is shipped. This site sells no goods, and every service is given in person at the clinic, so there is no delivery charge and nothing to return.',
      },
    ]),
    contact: {
      title: 'Business information',
      intro: 'When you ask about a refund, please have your booking reference at hand.',
    },
  },
}
