import { PrintButton } from '@/admin/notes/print-button'
import { clinicClock, formatListDay, formatTime } from '@/domain/clinic-time'
import { isFigure } from '@/domain/reports/figures'
import { formatRange, problemWith, thisMonth } from '@/domain/reports/range'
import type { Deps } from '@/server/deps'
import { readReport } from '@/server/reports/read-report'
import { readRows } from '@/server/reports/read-rows'
import { readWeeks } from '@/server/reports/read-weeks'
import { RangePicker } from './range-picker'
import { RowList } from './row-list'
import { Summary } from './summary'
import { WeeklyChart } from './weekly-chart'

interface ReportsProps {
  deps: Deps
  query: Record<string, unknown>
  today: string
  clinicName: string
}

const text = (value: unknown) => (typeof value === 'string' ? value : undefined)

export async function Reports({ deps, query, today, clinicName }: ReportsProps) {
  const usual = thisMonth(today)
  const range = { from: text(query.from) ?? usual.from, to: text(query.to) ?? usual.to }
  const problem = problemWith(range)
  const byWeek = query.by === 'week'
  const picker = <RangePicker {...{ range, today, byWeek }} />

  if (problem || byWeek)
    return (
      <div className="report">
        {picker}
        {problem ? (
          <p role="alert" className="desk-note mistake">
            {problem}
          </p>
        ) : (
          <WeeklyChart weeks={await readWeeks(deps)} />
        )}
      </div>
    )

  if (isFigure(query.figure)) {
    const page = Math.max(1, Number(text(query.page)?.match(/^\d{1,6}$/) ?? 1))
    const asked = { ...range, page, figure: query.figure, key: text(query.key) || undefined }
    return <RowList asked={asked} found={await readRows(deps, asked)} />
  }

  return (
    <div className="report">
      {picker}
      <div className="desk-bar">
        <div>
          <h2>{formatRange(range)}</h2>
          <p className="quiet">
            {clinicName}, as of {formatTime(clinicClock(deps.now()).time)} on {formatListDay(today)}
            . <span className="screen-only">Press a figure to see what is behind it.</span>
          </p>
        </div>
        <div className="actions">
          <a href={`/api/payments/export?from=${range.from}&to=${range.to}`} download>
            CSV for the accountant
          </a>
          <PrintButton />
        </div>
      </div>
      <Summary report={await readReport(deps, range)} />
    </div>
  )
}
