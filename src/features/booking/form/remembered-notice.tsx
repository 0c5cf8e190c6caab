import type { Remembered } from '@/domain/booking/booking-view'
import { formatSlot } from '@/domain/clinic-time'
import { Notice } from '@/ui/controls/notice'
import { goToConfirmation } from '@/features/booking/payment/confirming-payment'

function summary(remembered: Exclude<Remembered, { kind: 'nothing' }>) {
  switch (remembered.kind) {
    case 'paid':
      return 'Your payment has gone through.'
    case 'pending':
      return 'You have already paid for a booking that still needs a time.'
    case 'booked':
      return `You are already booked for ${formatSlot(remembered)}.`
    case 'closed':
      return `The clinic is now closed on ${formatSlot(remembered)}, so your booking needs another time.`
    default:
      return `Your booking for ${formatSlot(remembered.form)} is not paid yet.`
  }
}

export function RememberedNotice({
  remembered,
  onStartAfresh,
}: {
  remembered: Remembered
  onStartAfresh: () => void
}) {
  // Starting afresh makes a second order, which must not stand beside a payment under way.
  if (remembered.kind === 'nothing' || remembered.kind === 'confirming') return null
  const resumed = 'form' in remembered
  return (
    <Notice className="mb-8 justify-items-start">
      <p>
        <strong>{summary(remembered)}</strong>{' '}
        {resumed
          ? 'We have kept your details, so you can carry on below.'
          : 'Use this form only for a further appointment.'}
      </p>
      <button
        type="button"
        onClick={resumed ? onStartAfresh : goToConfirmation}
        className="link text-forest"
      >
        {resumed ? 'Start afresh instead' : 'See your booking'}
      </button>
    </Notice>
  )
}
