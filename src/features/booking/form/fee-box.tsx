import { hoursInWords } from '@/domain/clinic-time'
import { formatPaise } from '@/domain/money/paise'

const BOX = 'rounded-xl border border-brass/50 bg-ivory p-4 leading-snug sm:p-5'

export function FeeBox({
  feePaise,
  freeChangeHours,
}: {
  feePaise: number
  freeChangeHours: number
}) {
  const deadline = hoursInWords(freeChangeHours)
  if (feePaise === 0) {
    return (
      <p className={BOX}>
        <strong>Nothing to pay now.</strong> You pay at the centre on the day, and can move or
        cancel free until {deadline} before.
      </p>
    )
  }
  return (
    <div className={`${BOX} grid items-center gap-x-6 gap-y-1 sm:grid-cols-[auto_1fr]`}>
      <p className="font-display text-4xl text-forest">{formatPaise(feePaise)}</p>
      <p>
        <strong>It counts towards your visit.</strong> You pay the balance at the centre on the day.
        Cancel up to {deadline} before and it is refunded in full.
      </p>
    </div>
  )
}
