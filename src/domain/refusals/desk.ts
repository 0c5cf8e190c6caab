import { define } from './define'

export const desk = {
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
