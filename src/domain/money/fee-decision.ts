import { isRetried, type FeeState } from './fee'

export const DECISIONS = ['refund', 'keep', 'stop', 'repaid', 'noted'] as const
export type Decision = (typeof DECISIONS)[number]

export const OUTCOMES: Record<Decision, FeeState> = {
  refund: 'refund-owed',
  keep: 'kept',
  stop: 'refund-stopped',
  repaid: 'refunded-by-hand',
  noted: 'refunded-by-hand',
}

/**
 * What staff may decide about an online payment. A refund is stuck when Razorpay has plainly said no;
 * a call that got no answer may have worked. They stop its retries before they hand money over.
 */
export function choicesFor({
  state,
  refundStuck,
  refundProblem,
}: {
  state: FeeState
  refundStuck?: boolean | null
  refundProblem?: string | null
}): Decision[] {
  if (state === 'undecided' || state === 'unmatched') return ['refund', 'keep']
  if (state === 'kept') return ['refund']
  if (state === 'refund-stopped') return ['repaid', 'refund']
  if (state === 'refunded-by-hand') return refundProblem ? ['noted'] : []
  return isRetried(state) && refundStuck ? ['stop'] : []
}
