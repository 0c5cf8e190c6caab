import { formatPayBy, type FeeRequest } from '@/domain/money/fee-request'
import { formatPaise } from '@/domain/money/paise'

/** The same words on the patient's page, in their mail and in the desk's WhatsApp message. */
export function pleasePay({ amount, payBy }: FeeRequest) {
  const ask = `Please pay the ${formatPaise(amount)} consultation fee`
  const terms = payBy
    ? `${ask} by ${formatPayBy(payBy)}, or the time will be freed for someone else.`
    : `${ask} before your visit.`
  return `${terms} It counts towards your visit.`
}

export const FREED_UNPAID = 'The fee was not paid in time, so the time has been freed.'
