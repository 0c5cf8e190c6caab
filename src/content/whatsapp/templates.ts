import type { Template } from '@/domain/messages/template'
import { REFUND_TIMING } from '@/content/visit'

const when = 'Monday, 4 January at 10:00 AM'
const day = 'Monday, 4 January'
const link = 'https://clinic.example/booking/manage#abc123'
const terms = 'Please pay the ₹299 consultation fee before your visit.'

const utility = <Example extends Template['example']>(
  name: string,
  text: string,
  example: Example,
) => ({ name, category: 'UTILITY' as const, text, example })

/** Every template. None names a treatment or a condition, and nor does what fills it. */
export const TEMPLATES = {
  confirmed: utility(
    'visit_confirmed',
    'Your appointment is confirmed for {when}. Please arrive 15 minutes early. See or change it here: {link}',
    { when, link },
  ),
  series: utility(
    'visits_confirmed',
    'We have booked these appointments for you: {times}. Please arrive 15 minutes early. See or change the first here: {link}',
    { times: `${when}; Monday, 11 January at 10:00 AM`, link },
  ),
  reminder: {
    ...utility(
      'visit_reminder',
      'A reminder of your appointment on {when}. {terms} Your booking is here: {link}',
      { when, terms: 'Please arrive 15 minutes early.', link },
    ),
    visitButtons: true,
  },
  moved: utility(
    'visit_moved',
    'Your appointment has moved. The new time is {when}. {terms} Your booking is here: {link}',
    { when, terms: 'Please arrive 15 minutes early.', link },
  ),
  cancelled: utility(
    'visit_cancelled',
    'Your appointment on {when} is cancelled. {terms} See the details here: {link}',
    { when, terms: 'Your ₹299 is being refunded.', link },
  ),
  closed: utility(
    'clinic_closed',
    'We are sorry: the clinic is closed on {when}, so we cannot keep your appointment. Choose another time or cancel here: {link}',
    { when, link },
  ),
  paidWithoutSeat: utility(
    'visit_not_booked',
    'We are sorry: we could not book {when} for you. {terms} Choose another time or cancel here: {link}',
    { when, terms: 'We have your payment, so please do not pay again.', link },
  ),
  feeAsked: utility(
    'fee_request',
    'We have booked {when} for you. {terms} You can pay, or see your booking, here: {link}',
    { when, terms, link },
  ),
  feeWithdrawn: utility(
    'fee_request_withdrawn',
    'You need not pay online for your appointment on {when}. Your booking stands, and is here: {link}',
    { when, link },
  ),
  refunded: utility(
    'fee_refunded',
    `We have refunded {amount} for your booking {reference}. ${REFUND_TIMING}`,
    { amount: '₹299', reference: 'A1B2C3' },
  ),
  refunding: utility(
    'payment_going_back',
    'We are refunding your online payment of {amount} for {when}. {terms}',
    { amount: '₹299', when, terms: 'It was not needed.' },
  ),
  waitlistOffer: utility(
    'waitlist_offer',
    'You are on our wait-list for {day}, and a time is now free. It goes to whoever books it first. Book it, or leave the list, here: {link}',
    { day, link: 'https://clinic.example/booking/wait-list#abc123' },
  ),
  aftercare: utility(
    'visit_aftercare',
    'Thank you for coming on {day}. If anything worries you, please call us. Here is how to look after yourself at home: {link}',
    { day, link: 'https://clinic.example/booking/aftercare#abc123' },
  ),
  comeAgain: {
    name: 'come_again',
    category: 'MARKETING',
    text: 'At your visit on {day}, your practitioner suggested that you come again about now. This is the one reminder that you agreed to. Choose a time here: {link}',
    example: { day, link: 'https://clinic.example/booking' },
  },
  review: {
    name: 'review_request',
    category: 'MARKETING',
    text: 'Thank you for coming on {day}. However it went, an honest review on Google helps others to choose. We ask at most once a year: {link}',
    example: { day, link: 'https://maps.example/clinic' },
  },
} satisfies Record<string, Template>
