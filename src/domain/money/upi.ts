import type { Reader } from '@/domain/clinic-details/reading'
import { cleanLine } from '@/domain/typed-text'
import { CURRENCY } from './paise'

/** A space is not dropped from inside the name: that could be someone else's id. */
export const readUpiId: Reader = (typed) => {
  const id = cleanLine(typed)
    .replace(/^upi id ?:? ?/i, '')
    .replace(/ ?@ ?/, '@')
    .toLowerCase()
  return /^[a-z\d][a-z\d._-]{1,99}@[a-z][a-z\d]{1,49}$/.test(id)
    ? id
    : { problem: 'Enter it as it is in the bank’s app, such as yourclinic@okhdfcbank' }
}

export interface UpiRequest {
  upiId: string
  name: string
  amountPaise: number
  note?: string
}

/** The link that UPI apps read from a QR code. It names no patient and no treatment. */
export function upiLink({ upiId, name, amountPaise, note }: UpiRequest) {
  const amount = (amountPaise / 100).toFixed(2)
  const about = note ? `&tn=${encodeURIComponent(note)}` : ''
  return `upi://pay?pa=${upiId}&pn=${encodeURIComponent(name)}&am=${amount}&cu=${CURRENCY}${about}`
}
