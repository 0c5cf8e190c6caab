import { formatListDay } from '@/domain/clinic-time'
import { formatPaise } from './paise'

export const METHODS = ['cash', 'upi', 'card'] as const
export type Method = (typeof METHODS)[number]

export const METHOD_LABELS: Record<Method, string> = { cash: 'Cash', upi: 'UPI', card: 'Card' }

/** ₹10,00,000: anything larger is a phone number typed into the wrong box. */
export const MAX_DESK_PAISE = 100_000_000

/** A negative amount was handed back. */
export interface DeskPaymentView {
  amountPaise: number
  method: Method
  receivedOn: string
}

/** 'Jan 07, 2030: ₹500, Cash' */
export const describeDeskPayment = ({ amountPaise, method, receivedOn }: DeskPaymentView) =>
  `${formatListDay(receivedOn)}: ${formatPaise(Math.abs(amountPaise))}${amountPaise < 0 ? ' handed back' : ''}, ${METHOD_LABELS[method]}`

/** The answer to a repeated `requestId`. */
export const ALREADY_RECORDED = 'This payment is already recorded.'
