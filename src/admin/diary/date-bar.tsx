import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { addDays } from '@/domain/clinic-time'
import { DateAndPrint } from './day-controls'

export function DateBar({
  view,
  date,
  today,
  title,
  children,
}: {
  view: 'day' | 'week'
  date: string
  today: string
  title: string
  /** Beside the title. */
  children?: ReactNode
}) {
  const step = view === 'day' ? 1 : 7
  const at = (day: string) => `/admin?view=${view}&date=${day}`
  return (
    <div className="desk-bar diary-bar">
      <h2>{title}</h2>
      {children}
      <div className="actions">
        <Link href={at(addDays(date, -step))} prefetch={false} aria-label={`Previous ${view}`}>
          ‹
        </Link>
        <Link href={at(today)} prefetch={false}>
          Today
        </Link>
        <Link href={at(addDays(date, step))} prefetch={false} aria-label={`Next ${view}`}>
          ›
        </Link>
        <DateAndPrint view={view} date={date} />
        <Link
          href={`/admin/collections/appointments/create?date=${date}`}
          prefetch={false}
          className="main"
        >
          <span>
            New<span className="diary-bar__long"> appointment</span>
          </span>
        </Link>
      </div>
    </div>
  )
}
