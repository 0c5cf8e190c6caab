interface CheckoutFacts {
  appointment?: unknown
  details: object | null
  attemptUnderWay?: boolean | null
  debited?: boolean | null
}

/**
 * `attempting`: a payment has begun, and may still fail. `debited`: the patient's bank has paid, and
 * the capture is awaited. `expired`: never paid, and its details have been dropped.
 */
export function checkoutStatus({ appointment, details, debited, attemptUnderWay }: CheckoutFacts) {
  if (appointment) return 'paid'
  if (!details) return 'expired'
  if (debited) return 'debited'
  return attemptUnderWay ? 'attempting' : 'unpaid'
}
