import { Link } from '@payloadcms/ui'
import { addDays } from '@/domain/clinic-time'
import { DateAndPrint } from './day-controls'

export function DateBar({
  view,
  date,
  today,
  title,
}: {
  view: 'day' | 'week'
  date: string
  today: string
  title: string
}) {
  const step = view === 'day' ? 1 : 7
  const at = (day: string) => `/admin?view=${view}&date=${day}`
  return (
    <div className="desk-bar">
      <h2>{title}</h2>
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
          New appointment
        </Link>
      </div>
    </div>
  )
}
