import { Link } from '@payloadcms/ui'
import { formatMonth, formatShortDay } from '@/domain/clinic-time'
import { formatPaise } from '@/domain/money/paise'
import { formatYearMonth, monthStart, type Range } from '@/domain/reports/range'
import type { Report } from '@/server/reports/read-report'
import { rowsPath } from './addresses'
import { Figures } from './card'

const MOST_DAYS = 62
const MOST_TICKS = 6

function columnsOf(days: Report['days'], byMonth: boolean) {
  const columns: (Range & { takings: number })[] = []
  for (const { day, takings } of days) {
    const last = columns.at(-1)
    if (byMonth && last && monthStart(last.from) === monthStart(day))
      Object.assign(last, { to: day, takings: last.takings + takings })
    else columns.push({ from: day, to: day, takings })
  }
  const monthTick = (day: string) =>
    formatMonth(day).slice(0, 3) + (columns.length > 13 ? `\u00a0’${day.slice(2, 4)}` : '')
  return columns.map(({ takings, ...range }) => ({
    takings,
    href: rowsPath(range, { figure: 'method' }),
    label: byMonth ? formatYearMonth(range.from) : formatShortDay(range.from),
    tick: byMonth ? monthTick(range.from) : String(Number(range.from.slice(8))),
  }))
}

/** The next round figure at or above an amount, whose half is whole rupees. */
function roundUp(paise: number) {
  const step = Math.max(200, 10 ** Math.floor(Math.log10(Math.max(1, paise))) / 5)
  return Math.max(1, Math.ceil(paise / step)) * step
}

/** The table under the chart has the same figures, for a keyboard, a screen reader and print. */
export function TakingsChart({ days }: Pick<Report, 'days'>) {
  const byMonth = days.length > MOST_DAYS
  const columns = columnsOf(days, byMonth)
  const amounts = columns.map(({ takings }) => takings)
  const [top, bottom] = [roundUp(Math.max(...amounts)), Math.min(0, ...amounts)]
  const height = (paise: number) => `${(100 * paise) / (top - bottom)}%`
  const tickEvery = Math.ceil(columns.length / MOST_TICKS)
  const unit = byMonth ? 'month' : 'day'

  return (
    <section className="report-card" aria-label={`Takings by ${unit}`}>
      <h3>Takings by {unit}</h3>
      <div className="report-chart" aria-hidden>
        {[top, top / 2, 0].map((level) => (
          <span key={level} style={{ bottom: height(level - bottom) }}>
            {level > 0 && formatPaise(level)}
          </span>
        ))}
        {columns.map(({ takings, href, label, tick }, index) => (
          <Link
            key={href}
            href={href}
            prefetch={false}
            tabIndex={-1}
            title={`${label}: ${formatPaise(takings)}`}
          >
            <i
              data-below={takings < 0}
              style={{
                height: height(Math.abs(takings)),
                bottom: height(Math.min(0, takings) - bottom),
              }}
            />
            {index % tickEvery === 0 && <small>{tick}</small>}
          </Link>
        ))}
      </div>
      <details>
        <summary>Each {unit}’s figure</summary>
        <Figures
          lines={columns.map(({ label, takings, href }) => ({
            label,
            cells: [{ text: formatPaise(takings), href }],
          }))}
        />
      </details>
    </section>
  )
}
