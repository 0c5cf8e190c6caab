import { formatPaise } from './paise'

export interface CashCount {
  /** In the box before the day's first payment. */
  floatPaise: number
  /** The day's cash, less what was handed back, when it was counted. */
  takenPaise: number
  countedPaise: number
}

export const expectedOf = (count: Omit<CashCount, 'countedPaise'>) =>
  count.floatPaise + count.takenPaise

export const differenceOf = (count: CashCount) => count.countedPaise - expectedOf(count)

/** '₹50 short', '₹20 over', 'no difference' */
export const describeDifference = (paise: number) =>
  paise === 0 ? 'no difference' : `${formatPaise(Math.abs(paise))} ${paise < 0 ? 'short' : 'over'}`

/** 'Expected ₹1,500, counted ₹1,450' */
export const describeCount = (count: CashCount) =>
  `Expected ${formatPaise(expectedOf(count))}${count.floatPaise ? ` with ${formatPaise(count.floatPaise)} at opening` : ''}, counted ${formatPaise(count.countedPaise)}`
