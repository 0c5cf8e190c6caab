import { withIds } from '../insert-published'
import { lines, type PageSeed } from './page-seed'

export const terms: PageSeed = {
  key: 'terms',
  seoTitle: 'Terms and Conditions',
  seoDescription:
    'The terms for using this site and booking an appointment, with our health disclaimer.',
  terms: {
    hero: {
      title: 'Terms and Conditions',
      intro:
        'What you can expect of us, and what we ask of you, when you use this site or book a visit.',
    },
    sections: withIds([
      {
        id: 'website-use',
        title: 'Website use',
        text: lines(
          'This site belongs to {legalName}. By using it you accept these terms, which are governed by the laws of India.',
          'You need no account to read or to book. You must be 18 or older to book; a parent or guardian books for a child and comes along.',
        ),
      },
      {
        id: 'booking',
        title: 'Booking appointments',
        text: lines(
          '- You can book from {bookFrom} up to 3 months ahead. All times are Indian Standard Time.',
          '- {ifFee} You pay the {fee} consultation fee online when you book, and the balance at the centre on the day.',
          '- {ifFee} We hold your time for a short while as you pay through Razorpay. It is yours once the payment reaches us and you see the confirmation.',
          '- {ifNoFee} There is nothing to pay online: you pay at the centre on the day.',
          '- {ifNoFee} The time is yours once you see the confirmation.',
          '- We call within 24 hours to reconfirm. Please arrive 15 minutes early.',
          '- You can move or cancel free until {freeChangeTime} before. Only as a courtesy, tell us at least {courtesyHours} hours ahead if you can, so that someone else may have the time. The Refund and Return Policy has the details.',
          '- The link in your confirmation opens your booking. Share it only with someone you trust to change it.',
        ),
      },
      {
        id: 'health',
        title: 'Health disclaimer',
        text: lines(
          'These pages are general information, not a diagnosis or a prescription. People respond differently, and we promise no cure or result. The doctor may advise against a therapy after examining you.',
          'Tell us about your illnesses, medicines and allergies, and if you may be pregnant. Do not stop a prescribed medicine because of anything you read here.',
          'We are not an emergency service. In an emergency, call 112 or go to the nearest hospital.',
        ),
      },
      {
        id: 'conduct',
        title: 'User conduct',
        text: 'Give true details, and book for another person only with their consent. Do not hold times that you do not mean to use, send abusive messages, or try to reach anyone else’s records. We may refuse or cancel bookings made in these ways.',
      },
      {
        id: 'intellectual-property',
        title: 'Intellectual property',
        text: 'The words, drawings and logo on this site belong to us or are used with permission. You are welcome to share links and to print pages for yourself. Please ask before you publish them elsewhere.',
      },
      {
        id: 'modifications',
        title: 'Modifications',
        text: 'We may change these terms, our hours and our prices, and the current version is always the one on this site. A change in the consultation fee does not affect a booking that you have already made.',
      },
    ]),
    contact: {
      title: 'Questions',
      intro: 'If anything here is unclear, please ask us before you book.',
    },
  },
}
