import { clinicClock, formatShortDay, formatTime } from '@/domain/clinic-time'
import { describeCount, describeDifference, differenceOf } from '@/domain/money/cash-count'
import { formatPaise } from '@/domain/money/paise'
import type { StoredCashCount } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readClosing } from '@/server/money/cash-counts'
import type { takingsOf } from '@/server/money/read-takings'
import { CloseDay } from './close-day'

function whoAndWhen({ day, counterName, createdAt }: StoredCashCount) {
  const { date, time } = clinicClock(createdAt)
  return `${counterName ?? 'staff'} at ${formatTime(time)}${date === day ? '' : ` on ${formatShortDay(date)}`}`
}

const describeChange = ({ amount, voided }: { amount: number; voided: boolean }) =>
  `${formatPaise(Math.abs(amount))} ${amount < 0 ? 'handed back' : 'taken'}${voided ? ' was voided' : ''}`

interface DayClosingProps {
  deps: Deps
  date: string
  takings: ReturnType<typeof takingsOf>
}

/** The day's count of the cash box, and what has changed since. */
export async function DayClosing({ deps, date, takings }: DayClosingProps) {
  const { floatPaise, counts, since } = await readClosing(deps, date)
  const takenPaise = takings.atDesk.find(({ method }) => method === 'cash')?.amount ?? 0
  const [last, ...earlier] = counts
  return (
    <section className="day-closing" aria-label="Closing the day">
      {last && (
        <div>
          <p>
            Closed by {whoAndWhen(last)}. {describeCount(last)}:{' '}
            <strong>{describeDifference(differenceOf(last))}</strong>. {last.note}
          </p>
          {since.length > 0 && (
            <p className="mistake">
              Cash since that count: {since.map(describeChange).join('; ')}. The box should now hold{' '}
              {formatPaise(floatPaise + takenPaise)}.
            </p>
          )}
          {earlier.map((count) => (
            <p key={count._id.toHexString()} className="quiet">
              Earlier, by {whoAndWhen(count)}. {describeCount(count)}:{' '}
              {describeDifference(differenceOf(count))}. {count.note}
            </p>
          ))}
        </div>
      )}
      <div className="actions">
        <CloseDay day={date} again={!!last} {...{ takenPaise, floatPaise }} />
      </div>
    </section>
  )
}
