import { cleanDigits } from '@/domain/typed-text'

export const CURRENCY = 'INR'

/** 29900 is '₹299', 150050 is '₹1,500.50', -5000 is '−₹50'. */
export function formatPaise(paise: number) {
  const digits = paise % 100 === 0 ? 0 : 2
  return `${paise < 0 ? '−' : ''}₹${(Math.abs(paise) / 100).toLocaleString('en-IN', { minimumFractionDigits: digits })}`
}

export const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0)

/** Rupees as people type them ('₹ 1,200', 'Rs. 499.50', '500/-') in paise; null for anything else. */
export function parseRupees(typed: string) {
  const text = cleanDigits(typed).replace(/^(₹|rs\.?|inr) ?| ?\/-$/gi, '')
  // A comma before the last one or two digits could be a decimal mark.
  if (!/^(\d+|\d{1,3}(,\d{2,3})*,\d{3})(\.\d{1,2})?$/.test(text)) return null
  return Math.round(Number(text.replaceAll(',', '')) * 100)
}
