import { FREE_CHANGE_HOURS } from '@/domain/appointments/refund-rule'
import { formatPaise } from '@/domain/money/paise'

const BOX = 'rounded-xl border border-brass/50 bg-ivory p-4 leading-snug sm:p-5'

export function FeeBox({ feePaise }: { feePaise: number }) {
  if (feePaise === 0) {
    return (
      <p className={BOX}>
        <strong>Nothing to pay now.</strong> You pay at the centre on the day, and can move or
        cancel free until {FREE_CHANGE_HOURS} hours before.
      </p>
    )
  }
  return (
    <div className={`${BOX} grid items-center gap-x-6 gap-y-1 sm:grid-cols-[auto_1fr]`}>
      <p className="font-display text-4xl text-forest">{formatPaise(feePaise)}</p>
      <p>
        <strong>It counts towards your visit.</strong> You pay the balance at the centre on the day.
        Cancel up to {FREE_CHANGE_HOURS} hours before and it is refunded in full.
      </p>
    </div>
  )
}
