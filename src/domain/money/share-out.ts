import { sum } from './paise'

/**
 * Splits paise in proportion to the weights. Rounding the running total makes the shares add up
 * exactly, and a refund's shares mirror its payment's.
 */
export function shareOut(paise: number, weights: number[]) {
  const whole = sum(weights)
  const upTo = (count: number) =>
    Math.sign(paise) * Math.round(Math.abs(paise) * (sum(weights.slice(0, count)) / whole))
  return weights.map((_, index) => upTo(index + 1) - upTo(index))
}
