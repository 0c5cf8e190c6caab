import { Link } from '@payloadcms/ui'
import type { Report } from '@/server/reports/read-report'
import { linesFor, valueOf } from './lines'
import { AccountCards, TakingsCards } from './money-cards'
import { TakingsChart } from './takings-chart'
import { VisitCards } from './visit-cards'

export function Summary({ report }: { report: Report }) {
  const { range, methods, bookings, patients, visits } = report
  const { cell } = linesFor(range)
  const headlines = Object.entries({
    Takings: cell('method', methods.total),
    'Bookings made': cell('bookings', bookings.total),
    'New patients': cell('patients', patients.new, 'new'),
    'No-shows': cell('visits', valueOf(visits, 'no-show'), 'no-show'),
  })
  return (
    <>
      <dl className="report-headlines">
        {headlines.map(([label, { text, href }]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Link href={href} prefetch={false}>
                {text}
              </Link>
            </dd>
          </div>
        ))}
      </dl>
      {methods.parts.length === 0 ? (
        <p className="desk-note">No money moved on these dates.</p>
      ) : (
        range.from < range.to && <TakingsChart days={report.days} />
      )}
      <div className="report-cards">
        <TakingsCards report={report} />
        <AccountCards report={report} />
        <VisitCards report={report} />
      </div>
    </>
  )
}
