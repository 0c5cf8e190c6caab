import { REFUND_TIMING } from '@/content/visit'
import type { ManagedBooking } from '@/domain/booking/booking-view'
import { isRefunding } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'
import { Notice } from '@/ui/controls/notice'

/** How a payment on this page ended is kept in the address, where Checkout's redirect also puts it. */
export const notedPayment = () => new URLSearchParams(location.search).get('payment')

export function notePayment(outcome: 'made' | 'late' | null) {
  const address = new URL(location.href)
  if (outcome) address.searchParams.set('payment', outcome)
  else address.searchParams.delete('payment')
  history.replaceState(history.state, '', address)
}

function wordsFor(booking: ManagedBooking | null) {
  const noted = notedPayment()
  const tooLate = `Your payment reached us after this booking was cancelled, so it is refunded. ${REFUND_TIMING}`
  if (!booking) return noted === 'late' ? tooLate : null
  const { payment, state } = booking
  if (!payment || !noted) return null
  if (state === 'cancelled') return noted === 'late' ? tooLate : null
  return isRefunding(payment.state)
    ? `Your online payment is not needed for this visit, so it is refunded. ${REFUND_TIMING}`
    : `Thank you. We have your ${formatPaise(payment.amount)}, and it counts towards your visit.`
}

/** What became of the payment that was just made. A booking of null has been deleted. */
export function FeeOutcome({ booking }: { booking: ManagedBooking | null }) {
  const words = wordsFor(booking)
  return (
    words && (
      <Notice role="status" className="print:hidden">
        <p>{words}</p>
      </Notice>
    )
  )
}
