export const CURRENCY = 'INR'

/** 29900 is '₹299', 150050 is '₹1,500.50'. */
export function formatPaise(paise: number) {
  const digits = paise % 100 === 0 ? 0 : 2
  return `₹${(paise / 100).toLocaleString('en-IN', { minimumFractionDigits: digits })}`
}
