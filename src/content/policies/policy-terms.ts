import type { ClinicView } from '@/domain/clinic'
import { CHANGE_RULE, howToPay } from '@/content/visit'
import type { Policy } from './policy'

export const termsPolicy = ({ name, company, feePaise }: ClinicView): Policy => ({
  lead: 'What you can expect of us, and what we ask of you, when you use this site or book a visit.',
  sections: [
    {
      id: 'website-use',
      title: 'Website use',
      body: [
        `This site belongs to ${name}${company ? `, a unit of ${company}` : ''}. By using it you accept these terms, which are governed by the laws of India.`,
        'You need no account to read or to book. You must be 18 or older to book; a parent or guardian books for a child and comes along.',
      ],
    },
    {
      id: 'booking',
      title: 'Booking appointments',
      body: [
        [
          'You can book from tomorrow up to 3 months ahead. All times are Indian Standard Time.',
          howToPay(feePaise),
          feePaise > 0
            ? 'We hold your time for a short while as you pay through Razorpay. It is yours once the payment reaches us and you see the confirmation.'
            : 'The time is yours once you see the confirmation.',
          'We call within 24 hours to reconfirm. Please arrive 15 minutes early.',
          `${CHANGE_RULE} The Refund and Return Policy has the details.`,
          'The link in your confirmation opens your booking. Share it only with someone you trust to change it.',
        ],
      ],
    },
    {
      id: 'health',
      title: 'Health disclaimer',
      body: [
        'These pages are general information, not a diagnosis or a prescription. People respond differently, and we promise no cure or result. The doctor may advise against a therapy after examining you.',
        'Tell us about your illnesses, medicines and allergies, and if you may be pregnant. Do not stop a prescribed medicine because of anything you read here.',
        'We are not an emergency service. In an emergency, call 112 or go to the nearest hospital.',
      ],
    },
    {
      id: 'conduct',
      title: 'User conduct',
      body: [
        'Give true details, and book for another person only with their consent. Do not hold times that you do not mean to use, send abusive messages, or try to reach anyone else’s records. We may refuse or cancel bookings made in these ways.',
      ],
    },
    {
      id: 'intellectual-property',
      title: 'Intellectual property',
      body: [
        'The words, drawings and logo on this site belong to us or are used with permission. You are welcome to share links and to print pages for yourself. Please ask before you publish them elsewhere.',
      ],
    },
    {
      id: 'modifications',
      title: 'Modifications',
      body: [
        'We may change these terms, our hours and our prices, and the current version is always the one on this site. A change in the consultation fee does not affect a booking that you have already made.',
      ],
    },
  ],
  contact: {
    title: 'Questions',
    text: 'If anything here is unclear, please ask us before you book.',
  },
})
