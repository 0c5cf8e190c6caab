import type { AppointmentStatus } from '@/domain/appointments/appointment'

/** Where a captured payment stands. Every one is in exactly one of these. */
export const FEE_STATES = {
  booked: 'Paid',
  undecided: 'To refund or keep',
  kept: 'Kept',
  'refund-owed': 'Refund owed',
  'refund-sent': 'Refund sent',
  'refund-failed': 'Refund failed',
  'refund-stopped': 'To repay by hand',
  refunded: 'Refunded',
  'refunded-by-hand': 'Repaid by the clinic',
  'refunded-by-dispute': 'Taken back in a dispute',
  unmatched: 'Matches no booking',
} as const
export type FeeState = keyof typeof FEE_STATES

/** What the clinic holds of a fee, after any part that was refunded in Razorpay's dashboard. */
export const amountHeld = (fee: { amount: number; refunded: number; state: FeeState } | null) =>
  fee && !isRefunding(fee.state) ? Math.max(0, fee.amount - fee.refunded) : 0

export type FeeChoice = 'refund' | 'keep'

/** A decided refund is final, because it may already be on its way. */
export const isRefunding = (state: FeeState) => state.startsWith('refund')

/** The sweep keeps asking Razorpay for these refunds, unless staff stop it. */
export const isRetried = (state: FeeState) => state === 'refund-owed' || state === 'refund-failed'

/** What an appointment stores of its fee. */
export const feeFields = <State extends FeeState | null | undefined>(feeState: State) => ({
  feeState,
  consultationFeePaid: !!feeState && !isRefunding(feeState),
})

/** The state of an appointment's fee after a change. A deletion counts as a cancellation. */
export function feeAfterChange(
  state: FeeState,
  status: AppointmentStatus,
  choice?: FeeChoice | null,
): FeeState {
  if (isRefunding(state)) return state
  if (status !== 'cancelled') return 'booked'
  if (choice === 'refund') return 'refund-owed'
  return choice === 'keep' || state === 'kept' ? 'kept' : 'undecided'
}
