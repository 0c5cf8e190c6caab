import { formatPaise } from '@/domain/money/paise'
import { define } from './define'

export const bills = {
  unknownBill: define('unknown-bill', 'BAD_REQUEST', 'There is no such bill.'),
  unknownLine: define('unknown-line', 'BAD_REQUEST', 'A line names a service that does not exist.'),
  unnamedLine: define('unnamed-line', 'BAD_REQUEST', 'Say what each line is for.'),
  unpricedLine: define(
    'unpriced-line',
    'BAD_REQUEST',
    (label: string) => `${label} has no set price. Enter the price that was agreed.`,
  ),
  noSteam: define(
    'no-steam',
    'BAD_REQUEST',
    (label: string) => `${label} has no price with steam.`,
  ),
  otherPrice: define(
    'other-price',
    'CONFLICT',
    (label: string, price: number) =>
      `The price of ${label} is ${formatPaise(price)}. To charge less, give a discount.`,
  ),
  billTooLarge: define(
    'bill-too-large',
    'BAD_REQUEST',
    (most: number) => `A bill can be ${formatPaise(most)} at most. Check its prices.`,
  ),
  discountTooLarge: define(
    'discount-too-large',
    'BAD_REQUEST',
    (subtotal: number) => `The discount is more than the bill’s ${formatPaise(subtotal)}.`,
  ),
  discountNeedsReason: define(
    'discount-needs-reason',
    'BAD_REQUEST',
    'Give the reason for the discount.',
  ),
  visitHasBill: define(
    'visit-has-bill',
    'CONFLICT',
    (number: string) => `This visit already has bill ${number}.`,
  ),
  notReplaceable: define(
    'not-replaceable',
    'CONFLICT',
    'Only a voided bill can be issued anew, once, and for its own visit.',
  ),
  overpaid: define(
    'overpaid',
    'CONFLICT',
    (excess: number) =>
      `That is ${formatPaise(excess)} more than is due, so nothing was recorded. Check whether they have just paid, online or here. Enter only what the clinic keeps, without the change.`,
  ),
  notThatVisitsBill: define(
    'not-that-visits-bill',
    'BAD_REQUEST',
    'That bill is not this visit’s.',
  ),
  paymentForNothing: define(
    'payment-for-nothing',
    'BAD_REQUEST',
    'Name the appointment or the bill by its id.',
  ),
  billVoided: define(
    'bill-voided',
    'CONFLICT',
    (number: string) => `Bill ${number} is voided, so nothing was recorded.`,
  ),
  erasedNotShared: define(
    'erased-not-shared',
    'CONFLICT',
    'This patient asked to be erased, so their bill can only be printed.',
  ),
  voidedNotShared: define('voided-not-shared', 'CONFLICT', 'A voided bill cannot be sent.'),
  billLinkGone: define(
    'bill-link-gone',
    'NOT_FOUND',
    'This link no longer works. Please ask the clinic for a new one.',
  ),
  billAlreadyVoided: define(
    'bill-already-voided',
    'CONFLICT',
    'This bill is already voided, or does not exist.',
  ),
  billNotUndecided: define(
    'bill-not-undecided',
    'CONFLICT',
    'This bill is not waiting for that decision.',
  ),
  billKeepsVisit: define(
    'bill-keeps-visit',
    'CONFLICT',
    'This visit has been billed, so it cannot be deleted. Cancel it instead.',
  ),
  billKeepsPatient: define(
    'bill-keeps-patient',
    'CONFLICT',
    (number: string) =>
      `This visit has bill ${number}, so it cannot pass to another patient. Void the bill first or, if the two are one person, merge their records.`,
  ),
}
