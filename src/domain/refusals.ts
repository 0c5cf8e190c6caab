// Every reason for which a use case says no, and its words.
import { NO_SERVICE, ORDER_FAILED } from './booking/booking-form'
import { NO_SLOTS, outsideWindow } from './booking/booking-window'
import { formatDay, formatLongDay, formatSlot, formatTime, hoursInWords } from './clinic-time'
import { visitsInWords } from './courses/course'
import { Refusal, type RefusalCode } from './errors'
import { INVALID_PHONE } from './fields'
import { formatPaise } from './money/paise'
import { UNKNOWN_PRACTITIONER } from './schedule/preference'
import type { Slot } from './schedule/timetable'
import { UNANSWERED } from './screening/form'

/** A function that makes the refusal. Programs can go by `reason`, whatever the words. */
function define<Facts extends unknown[] = []>(
  reason: string,
  code: RefusalCode,
  words: string | ((...facts: Facts) => string),
  field?: string,
) {
  return (...facts: Facts) =>
    new Refusal(code, typeof words === 'string' ? words : words(...facts), {
      reason,
      ...(field && { field }),
    })
}

export const refusals = {
  // Booking
  invalidPhone: define('invalid-phone', 'BAD_REQUEST', INVALID_PHONE, 'phone'),
  unknownService: define('unknown-service', 'BAD_REQUEST', NO_SERVICE, 'service'),
  notOffered: define(
    'not-offered',
    'BAD_REQUEST',
    (label: string) =>
      `${label} cannot be booked online. Please choose another service, or call the clinic.`,
    'service',
  ),
  outsideWindow: define('outside-window', 'BAD_REQUEST', outsideWindow, 'date'),
  tooSoon: define(
    'too-soon',
    'BAD_REQUEST',
    'That time is too close to book online. Please choose a later one, or call the clinic.',
    'time',
  ),
  unknownPractitioner: define(
    'unknown-practitioner',
    'BAD_REQUEST',
    UNKNOWN_PRACTITIONER,
    'practitioner',
  ),
  twoPreferences: define(
    'two-preferences',
    'BAD_REQUEST',
    'You have asked both for a woman practitioner and for a man. Please choose one.',
    'practitioner',
  ),
  noSlots: define('no-slots', 'BAD_REQUEST', NO_SLOTS, 'time'),
  notASlot: define(
    'not-a-slot',
    'BAD_REQUEST',
    'That time is not one of the day’s slots. Please choose another.',
    'time',
  ),
  slotTaken: define(
    'slot-taken',
    'CONFLICT',
    'That time has just been taken. Please choose another.',
    'time',
  ),
  tooManyHolds: define(
    'too-many-holds',
    'TOO_MANY_REQUESTS',
    (limit: number) =>
      `Too many unpaid bookings from your network: the limit is ${limit} at a time. Please try again shortly.`,
  ),
  overLimit: define('over-limit', 'TOO_MANY_REQUESTS', (limitInWords: string) => limitInWords),
  orderFailed: define('order-failed', 'BAD_GATEWAY', ORDER_FAILED),
  unverified: define('unverified', 'BAD_REQUEST', 'This payment could not be verified.'),
  bookingNotFound: define('booking-not-found', 'NOT_FOUND', 'We could not find this booking.'),

  // Health forms
  noForm: define('no-form', 'NOT_FOUND', 'This booking has no health form to answer now.'),
  formLinkGone: define(
    'form-link-gone',
    'NOT_FOUND',
    'This link no longer works. Please ask the clinic for a new one.',
  ),
  formLinkUsed: define(
    'form-link-used',
    'CONFLICT',
    'This form has already been answered. To change an answer, please ask the desk.',
  ),
  formChanged: define(
    'form-changed',
    'CONFLICT',
    'The form changed while you had it open, so nothing was sent. Your answers are still here. Please read it again, answer anything new, and agree.',
  ),
  unanswered: define('unanswered', 'BAD_REQUEST', UNANSWERED, 'answers'),
  guardianNeeded: define(
    'guardian-needed',
    'BAD_REQUEST',
    'A parent or guardian must answer for a child.',
    'guardian',
  ),
  answeredTooOften: define(
    'answered-too-often',
    'TOO_MANY_REQUESTS',
    (limit: number) =>
      `This form can be sent ${limit} times in 24 hours, so these answers were not saved. Please tell the clinic what has changed.`,
  ),
  unknownAnswers: define('unknown-answers', 'NOT_FOUND', 'Those answers no longer exist.'),

  // Appointments
  pastDeadline: define(
    'past-deadline',
    'BAD_REQUEST',
    (hours: number) =>
      `A booking can be changed online until ${hoursInWords(hours)} before. Please call the clinic.`,
  ),
  unchangeable: define(
    'unchangeable',
    'BAD_REQUEST',
    'This booking can no longer be changed. Please call the clinic.',
  ),
  changedMeanwhile: define(
    'changed-meanwhile',
    'CONFLICT',
    'This appointment was changed after you opened it, so nothing was saved. Reload it to see the change.',
  ),
  pendingByHand: define(
    'pending-by-hand',
    'BAD_REQUEST',
    'Pending is only for a payment that arrived after its seat had gone.',
  ),
  dayClosed: define(
    'day-closed',
    'BAD_REQUEST',
    ({ date }: Slot) => `The clinic is closed on ${formatDay(date)}.`,
    'time',
  ),
  outsideHours: define(
    'outside-hours',
    'BAD_REQUEST',
    (slot: Slot) => `There is no slot on ${formatSlot(slot)}.`,
    'time',
  ),
  slotFull: define('slot-full', 'CONFLICT', (slot: Slot) => `${formatSlot(slot)} is full.`, 'time'),
  timeBlocked: define(
    'time-blocked',
    'CONFLICT',
    (slot: Slot) => `The diary is blocked for all or part of a visit on ${formatSlot(slot)}.`,
    'time',
  ),
  nobodyFree: define(
    'nobody-free',
    'CONFLICT',
    (slot: Slot) => `No practitioner who can take this visit is free on ${formatSlot(slot)}.`,
    'time',
  ),
  practitionerAway: define(
    'practitioner-away',
    'CONFLICT',
    (name: string, slot: Slot) =>
      `${name} is not at work for the whole of a visit on ${formatSlot(slot)}.`,
    'time',
  ),
  practitionerBusy: define(
    'practitioner-busy',
    'CONFLICT',
    (name: string, slot: Slot) =>
      `${name} has another visit that overlaps this one on ${formatSlot(slot)}.`,
    'practitioner',
  ),
  notTheirService: define(
    'not-their-service',
    'BAD_REQUEST',
    (name: string, service: string) => `${name} does not offer ${service}.`,
    'practitioner',
  ),
  notAskedFor: define(
    'not-asked-for',
    'BAD_REQUEST',
    (name: string) =>
      `${name} is not whom the patient asked for. Change “Asked for” only if the patient agrees.`,
    'askedFor',
  ),
  hasVisits: define(
    'has-visits',
    'CONFLICT',
    (name: string) => `${name} has visits, and so cannot be deleted. Tick Retired instead.`,
  ),
  timePassed: define(
    'time-passed',
    'BAD_REQUEST',
    ({ date, time }: Slot) => `${formatLongDay(date)} at ${formatTime(time)} has passed.`,
    'date',
  ),

  // Patients
  unknownPatient: define(
    'unknown-patient',
    'BAD_REQUEST',
    'That patient’s record no longer exists. It may have been merged into another.',
  ),
  alertNotSeen: define(
    'alert-not-seen',
    'CONFLICT',
    (alert: string) => `This patient has an alert. Confirm that you have read it. “${alert}”`,
    'alertSeen',
  ),
  mergeWithSelf: define('merge-with-self', 'BAD_REQUEST', 'Choose two different records.'),
  patientChangedMeanwhile: define(
    'patient-changed-meanwhile',
    'CONFLICT',
    'This patient’s record was changed after you opened it, so nothing was saved. Reload it to see the change.',
  ),
  patientExists: define(
    'patient-exists',
    'CONFLICT',
    (name: string, number: number) =>
      `${name} (No. ${number}) is already on record under that name and phone. Open that record, or merge the two.`,
  ),
  patientHasRecords: define(
    'patient-has-records',
    'CONFLICT',
    'This patient has visits, bills or notes, and cannot be deleted. Merge a double, or use a privacy request.',
  ),

  // Asking for the fee
  askNotUpcoming: define(
    'ask-not-upcoming',
    'CONFLICT',
    'The fee can be asked for only before a confirmed visit has begun.',
  ),
  askPaid: define(
    'ask-paid',
    'CONFLICT',
    'This visit has been paid for, or billed, so the fee cannot be asked for.',
  ),
  feeJustPaid: define(
    'fee-just-paid',
    'CONFLICT',
    'They have just paid the fee online, so nothing was recorded. Check what is still due.',
  ),
  askNoFee: define(
    'ask-no-fee',
    'CONFLICT',
    'The fee is set to ₹0, so there is nothing to ask for.',
  ),
  askTooLate: define(
    'ask-too-late',
    'BAD_REQUEST',
    'That deadline is after the visit begins. Choose an earlier one, or none.',
    'askForFee',
  ),

  // Money
  notUndecided: define(
    'not-undecided',
    'CONFLICT',
    'This payment is not waiting for that decision.',
  ),
  disputed: define(
    'disputed',
    'CONFLICT',
    'The patient’s bank is disputing this payment, and may take it back. Wait until that is decided.',
  ),
  appointmentGone: define('appointment-gone', 'BAD_REQUEST', 'This appointment no longer exists.'),
  overHandedBack: define(
    'over-handed-back',
    'BAD_REQUEST',
    (excess: number) =>
      `That would hand back ${formatPaise(excess)} more than was paid at the desk.`,
  ),
  dayToCome: define('day-to-come', 'BAD_REQUEST', 'A day cannot be closed before it has begun.'),
  alreadyVoided: define(
    'already-voided',
    'CONFLICT',
    'This payment is already voided, or does not exist.',
  ),

  // Bills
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

  // Courses
  unknownCourse: define('unknown-course', 'NOT_FOUND', 'There is no such course.'),
  courseTooDear: define(
    'course-too-dear',
    'BAD_REQUEST',
    (visits: number, most: number) =>
      `At the published price, ${visitsInWords(visits)} would cost ${formatPaise(most)}. A course cannot cost more.`,
  ),
  courseFull: define(
    'course-full',
    'CONFLICT',
    (visits: number) =>
      `That would be more than the course’s ${visitsInWords(visits)}. Book fewer, or take a visit off the course.`,
  ),
  courseEnded: define(
    'course-ended',
    'CONFLICT',
    'This course has been ended. Reopen it, or take the visit off it.',
  ),
  courseUnbilled: define(
    'course-unbilled',
    'CONFLICT',
    'This course’s bill is voided. Bill it anew on the patient’s page first.',
  ),
  courseHasBill: define(
    'course-has-bill',
    'CONFLICT',
    (number: string) => `This course already has bill ${number}.`,
  ),
  rebillFromCourse: define(
    'rebill-from-course',
    'CONFLICT',
    'That bill was for a course. Bill the course anew on the patient’s page.',
  ),
  fewerThanUsed: define(
    'fewer-than-used',
    'CONFLICT',
    (used: number) =>
      `This course has ${visitsInWords(used)} given or booked. Cancel some, or take them off it, first.`,
  ),
  courseHasVisitsToCome: define(
    'course-has-visits-to-come',
    'CONFLICT',
    'This course has visits to come. Cancel them, or take them off it, first.',
  ),
  notForThisCourse: define(
    'not-for-this-course',
    'CONFLICT',
    (service: string) => `That course covers only its own patient’s visits for ${service}.`,
  ),
  courseKeepsVisit: define(
    'course-keeps-visit',
    'CONFLICT',
    'This visit is on a course. Take it off the course before you change its service or its patient.',
  ),
  notCountable: define(
    'not-countable',
    'CONFLICT',
    'Only a confirmed or completed visit can be put on a course.',
  ),
  billedSingly: define(
    'billed-singly',
    'CONFLICT',
    (number: string) =>
      `Bill ${number} charges for this visit, so a course cannot cover it until that bill is voided.`,
  ),
  paidSingly: define(
    'paid-singly',
    'CONFLICT',
    (paise: number) =>
      `${formatPaise(paise)} was paid at the desk for this visit. Record it as handed back, and as paid on the course’s bill, first.`,
  ),
  coveredByCourse: define(
    'covered-by-course',
    'CONFLICT',
    (service: string) => `A course covers this visit’s ${service}, so bill only what was extra.`,
  ),
  askCovered: define(
    'ask-covered',
    'CONFLICT',
    'A course covers this visit, so there is no fee to ask for.',
  ),
  ownVisitThen: define(
    'own-visit-then',
    'CONFLICT',
    (slot: Slot) => `This patient has another visit on ${formatSlot(slot)}.`,
  ),

  // Visit notes
  notTheirVisit: define('not-their-visit', 'BAD_REQUEST', 'That visit is not this patient’s.'),
  visitHasNote: define(
    'visit-has-note',
    'CONFLICT',
    'This visit already has a note. Open that one.',
  ),
  noteKeepsVisit: define(
    'note-keeps-visit',
    'CONFLICT',
    'This visit has a clinical note, so it cannot be deleted. Cancel it instead.',
  ),
  noteKeepsPatient: define(
    'note-keeps-patient',
    'CONFLICT',
    'This visit has a clinical note, so it cannot pass to another patient. If the two are one person, merge their records.',
  ),
  noteIsRecord: define(
    'note-is-record',
    'CONFLICT',
    'A note that has been written in is a clinical record, and cannot be deleted.',
  ),
  fileIsRecord: define(
    'file-is-record',
    'CONFLICT',
    'A photo or report can be removed only on the day that it was added.',
  ),
  notPhotoOrPdf: define(
    'not-photo-or-pdf',
    'BAD_REQUEST',
    'Choose a photo or a PDF that opens on your device.',
  ),
  fileTooLarge: define('file-too-large', 'BAD_REQUEST', 'A file can be 15 MB at most.'),
  fileNotStored: define(
    'file-not-stored',
    'BAD_GATEWAY',
    'The file could not be stored. Try again, and if it fails again ask whoever runs the site to check its storage space.',
  ),

  // The catalogue
  labelTaken: define('label-taken', 'BAD_REQUEST', (problem: string) => problem),
  namesUnchanged: define(
    'names-unchanged',
    'BAD_REQUEST',
    'Change at least one name, so that a patient can tell why the prices differ.',
  ),
  pairSettled: define('pair-settled', 'CONFLICT', 'This therapy no longer has two prices.'),
  notInPair: define(
    'not-in-pair',
    'CONFLICT',
    'That is no longer one of its two prices. Please look again.',
  ),

  // The desk
  nothingToResend: define(
    'nothing-to-resend',
    'BAD_REQUEST',
    'Only an appointment that is still to come has a confirmation.',
  ),
  messageOutdated: define(
    'message-outdated',
    'CONFLICT',
    'This message is out of date, and has left the list. Please do not send it.',
  ),
  noWhatsApp: define('no-whatsapp', 'BAD_REQUEST', 'WhatsApp messages are not set up.'),
  noAddress: define('no-address', 'BAD_REQUEST', 'Save an e-mail address first.'),
  holdPaid: define(
    'hold-paid',
    'CONFLICT',
    'The patient has paid, and the booking is being confirmed.',
  ),
  notWaiting: define(
    'not-waiting',
    'NOT_FOUND',
    'This wait-list entry has ended: it was removed, or its day has passed.',
  ),
  noAftercare: define(
    'no-aftercare',
    'NOT_FOUND',
    'There is no advice at this link. Please ask the clinic.',
  ),
  noComeAgain: define(
    'no-come-again',
    'CONFLICT',
    '“Come again” can be set only on a visit that is confirmed or completed.',
  ),
  nothingHeld: define('nothing-held', 'CONFLICT', 'Nothing is held there any more.'),
  unsortable: define('unsortable', 'BAD_REQUEST', 'The list cannot be sorted by that column.'),
  noContact: define('no-contact', 'BAD_REQUEST', 'Enter a phone number or an e-mail address.'),
  nobodyMatches: define('nobody-matches', 'NOT_FOUND', 'Nobody matches, so nothing was removed.'),
  nothingToErase: define(
    'nothing-to-erase',
    'CONFLICT',
    'All that can be removed has been removed already.',
  ),
  patientErased: define(
    'patient-erased',
    'CONFLICT',
    'This patient asked to be erased, so nothing can be added to this record. Start a new one.',
  ),
  visitToCome: define(
    'visit-to-come',
    'CONFLICT',
    'This person has an appointment to come. Cancel it first.',
  ),
}
