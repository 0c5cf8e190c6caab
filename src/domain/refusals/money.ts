import { formatPaise } from '@/domain/money/paise'
import { define } from './define'

export const money = {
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
}
