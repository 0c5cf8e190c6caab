import { Link } from '@payloadcms/ui'
import { formatListDay } from '@/domain/clinic-time'
import { FIGURES, formatCount } from '@/domain/reports/figures'
import { formatRange } from '@/domain/reports/range'
import type { readRows } from '@/server/reports/read-rows'
import { reportPath, rowsPath } from './addresses'

interface RowListProps {
  asked: Parameters<typeof readRows>[1]
  found: Awaited<ReturnType<typeof readRows>>
}

/** The rows behind one figure. */
export function RowList({ asked, found: { rows, count, total, pages, label } }: RowListProps) {
  const { title, format } = FIGURES[asked.figure]
  const pageLink = (page: number, words: string) =>
    page >= 1 &&
    page <= pages && (
      <Link href={`${rowsPath(asked, asked)}&page=${page}`} prefetch={false}>
        {words}
      </Link>
    )
  return (
    <div className="report">
      <div className="desk-bar">
        <div>
          <h2>{label ? `${title}: ${label}` : title}</h2>
          <p>
            {formatRange(asked)}: <strong>{(format ?? formatCount)(total)}</strong>
            {format && ` in ${formatCount(count)} ${count === 1 ? 'row' : 'rows'}`}
          </p>
        </div>
        <div className="actions">
          <Link href={reportPath(asked)} prefetch={false}>
            The report for these dates
          </Link>
        </div>
      </div>
      {rows.length === 0 ? (
        <p className="desk-note">There is nothing to list.</p>
      ) : (
        <ol className="report-rows" aria-label="Rows">
          {rows.map(({ day, name, detail, path, value }, index) => (
            <li key={index}>
              <time className="quiet" dateTime={day}>
                {formatListDay(day)}
              </time>
              {/* A plain link: a busy day can have hundreds. */}
              <a href={path}>{name}</a>
              <span className="quiet">{detail}</span>
              {format && <strong>{format(value)}</strong>}
            </li>
          ))}
        </ol>
      )}
      {pages > 1 && (
        <nav className="actions report-pages" aria-label="Pages">
          {pageLink(asked.page - 1, 'Earlier')}
          <span>
            Page {asked.page} of {pages}
          </span>
          {pageLink(asked.page + 1, 'Later')}
        </nav>
      )}
    </div>
  )
}
