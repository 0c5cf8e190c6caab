import { formatShortDay } from '@/domain/clinic-time'
import { formatPaise } from '@/domain/money/paise'
import type { readWeeks } from '@/server/desk/read-weeks'

const MEASURES = [
  ['bookings', 'Bookings made', String],
  ['fees', 'Online fees, less refunds', formatPaise],
  ['atDesk', 'Taken at the desk', formatPaise],
  ['abandoned', 'Payments abandoned', String],
  ['recovered', 'Of those, paid later', String],
  ['noShows', 'No-shows', String],
] as const

export function WeeklyChart({ weeks }: { weeks: Awaited<ReturnType<typeof readWeeks>> }) {
  return (
    <div className="weekly">
      {MEASURES.map(([key, title, format]) => {
        const highest = Math.max(1, ...weeks.map((week) => week[key]))
        return (
          <figure key={key}>
            <figcaption>{title}, by week</figcaption>
            <ol>
              {weeks.map((week) => (
                <li key={week.monday}>
                  <span>{format(week[key])}</span>
                  <i style={{ height: (Math.max(0, week[key]) / highest) * 90 }} />
                  <span className="quiet">{formatShortDay(week.monday).slice(4)}</span>
                </li>
              ))}
            </ol>
          </figure>
        )
      })}
    </div>
  )
}
