import type { AppointmentStatus } from './appointment'

/** Where a captured payment stands. Every one is in exactly one of these. */
export const FEE_STATES = {
  booked: 'Paid',
  undecided: 'To refund or keep',
  kept: 'Kept',
  'refund-owed': 'Refund owed',
  'refund-sent': 'Refund sent',
  'refund-failed': 'Refund failed',
  refunded: 'Refunded',
  unmatched: 'Matches no booking',
} as const
export type FeeState = keyof typeof FEE_STATES

export type FeeChoice = 'refund' | 'keep'

/** Once a refund is decided nothing turns it back: it may already be on its way. */
export const isGoingBack = (state: FeeState) => state.startsWith('refund')

/** The state of an appointment's fee after a change. A deletion counts as a cancellation. */
export function feeAfterChange(
  state: FeeState,
  status: AppointmentStatus,
  choice?: FeeChoice | null,
): FeeState {
  if (isGoingBack(state)) return state
  if (choice === 'refund') return 'refund-owed'
  if (status !== 'cancelled') return 'booked'
  return choice === 'keep' || state === 'kept' ? 'kept' : 'undecided'
}
