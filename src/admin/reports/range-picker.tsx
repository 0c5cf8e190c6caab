import { Link } from '@payloadcms/ui'
import Form from 'next/form'
import { quickRanges, type Range } from '@/domain/reports/range'
import { reportPath, REPORTS } from './addresses'

export function RangePicker(props: { range: Range; today: string; byWeek: boolean }) {
  const { range, today, byWeek } = props
  const choices = [
    ...quickRanges(today).map(({ label, ...choice }) => ({
      ...{ label, href: reportPath(choice) },
      chosen: !byWeek && choice.from === range.from && choice.to === range.to,
    })),
    { label: 'Week by week', href: `${REPORTS}&by=week`, chosen: byWeek },
  ]
  return (
    <div className="report-range screen-only">
      <nav aria-label="Dates">
        {choices.map(({ label, href, chosen }) => (
          <Link key={label} href={href} prefetch={false} data-chosen={chosen}>
            {label}
            {chosen && <span className="visually-hidden"> (shown)</span>}
          </Link>
        ))}
      </nav>
      {!byWeek && (
        <Form key={reportPath(range)} action="/admin" prefetch={false} className="actions">
          <input type="hidden" name="view" value="reports" />
          <label>
            From
            <input type="date" name="from" required defaultValue={range.from} />
          </label>
          <label>
            To
            <input type="date" name="to" required defaultValue={range.to} />
          </label>
          <button>Show</button>
        </Form>
      )}
    </div>
  )
}
