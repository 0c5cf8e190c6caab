import { isRefunding, type FeeState } from '@/domain/money/fee'

interface CheckoutFacts {
  appointment?: unknown
  details: object | null
  payments?: { state: FeeState }[]
  attemptUnderWay?: boolean | null
  debited?: boolean | null
}

/**
 * `attempting`: a payment has begun, and may still fail. `debited`: the patient's bank has paid, and
 * the capture is awaited. `expired`: never paid, and its details have been dropped. `refunding`: paid
 * after it was withdrawn or had expired.
 */
export function checkoutStatus({
  appointment,
  details,
  payments,
  debited,
  attemptUnderWay,
}: CheckoutFacts) {
  if (appointment) return 'paid'
  if (!details) return payments?.some(({ state }) => isRefunding(state)) ? 'refunding' : 'expired'
  if (debited) return 'debited'
  return attemptUnderWay ? 'attempting' : 'unpaid'
}
