import { Link } from '@payloadcms/ui'
import { addDays, formatShortDay } from '@/domain/clinic-time'
import { FIGURES, formatCount } from '@/domain/reports/figures'
import type { readWeeks } from '@/server/reports/read-weeks'
import { rowsPath } from './addresses'

const MEASURES = [
  ['bookings', 'Bookings made', { figure: 'bookings' }],
  ['fees', 'Online fees, less refunds', { figure: 'place', key: 'online' }],
  ['atDesk', 'Taken at the desk', { figure: 'place', key: 'desk' }],
  ['abandoned', 'Payments abandoned', { figure: 'abandoned' }],
  ['recovered', 'Of those, paid later', { figure: 'abandoned', key: 'recovered' }],
  ['noShows', 'No-shows', { figure: 'visits', key: 'no-show' }],
] as const

export function WeeklyChart({ weeks }: { weeks: Awaited<ReturnType<typeof readWeeks>> }) {
  return (
    <div className="weekly">
      {MEASURES.map(([name, title, selection]) => {
        const highest = Math.max(1, ...weeks.map((week) => week[name]))
        const format = FIGURES[selection.figure].format ?? formatCount
        return (
          <figure key={name} className="report-card">
            <figcaption>{title}, by week</figcaption>
            <ol>
              {weeks.map(({ monday, [name]: value }) => (
                <li key={monday}>
                  <Link
                    href={rowsPath({ from: monday, to: addDays(monday, 6) }, selection)}
                    prefetch={false}
                  >
                    <span className="quiet">{formatShortDay(monday).slice(4)}</span>
                    <span className="report-bar">
                      <i style={{ width: `${(100 * Math.max(0, value)) / highest}%` }} />
                    </span>
                    <span>{format(value)}</span>
                  </Link>
                </li>
              ))}
            </ol>
          </figure>
        )
      })}
    </div>
  )
}
