import { Link } from '@payloadcms/ui'
import { shownStatus, VisitBadge } from '@/admin/appointments/visit-badge'
import { formatDay, formatShortDay, formatTime } from '@/domain/clinic-time'
import type { DeskDay } from '@/server/desk/read-desk-days'
import { DateBar } from './date-bar'

export function Week({ days, date, today }: { days: DeskDay[]; date: string; today: string }) {
  return (
    <>
      <DateBar
        view="week"
        date={date}
        today={today}
        title={`Week of ${formatDay(days[0]?.date ?? date)}`}
      />
      <div className="desk-week">
        {days.map((day) => (
          <section key={day.date} data-today={day.date === today}>
            <h3>
              <Link href={`/admin?date=${day.date}`} prefetch={false}>
                {formatShortDay(day.date)}
              </Link>
            </h3>
            <p className="quiet">
              {day.closed
                ? 'Closed'
                : `${day.slots.reduce((free, slot) => free + slot.free, 0)} free`}
            </p>
            {day.slots
              .flatMap(({ appointments }) => appointments)
              .filter(({ status }) => status !== 'cancelled')
              .map(({ id, time, fullName, status, state }) => (
                <p key={id}>
                  <span className="quiet">{formatTime(time)}</span>
                  <Link href={`/admin/collections/appointments/${id}`} prefetch={false}>
                    <bdi>{fullName}</bdi>
                  </Link>
                  {shownStatus({ status, state }) !== 'confirmed' && (
                    <VisitBadge status={status} state={state} />
                  )}
                </p>
              ))}
          </section>
        ))}
      </div>
    </>
  )
}
