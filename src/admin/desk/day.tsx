import { Link } from '@payloadcms/ui'
import { StatusCell } from '@/admin/cells'
import { DESK_SERVICES } from '@/content/desk-services'
import { addDays, formatDay, formatShortDay, formatTime } from '@/domain/clinic-time'
import { formatPaise } from '@/domain/money'
import type { DeskDay } from '@/server/desk/read-desk-days'
import { AppointmentRow } from './appointment-row'
import { DateAndPrint } from './day-controls'
import { WalkIn } from './walk-in'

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

export function Day({ day, today }: { day: DeskDay; today: string }) {
  const { date, slots, takings, note, closed } = day
  return (
    <>
      <DateBar
        view="day"
        date={date}
        today={today}
        title={`${date === today ? 'Today, ' : ''}${formatDay(date)}`}
      />
      {(closed || note) && (
        <p className="desk-note">
          {[closed && 'The clinic is closed on this day.', note].filter(Boolean).join(' ')}
        </p>
      )}
      <ol className="desk-day">
        {slots.map(({ time, appointments, held, free, greekOnly }) => (
          <li key={time} aria-label={formatTime(time)}>
            <time>{formatTime(time)}</time>
            <div>
              {appointments.map((appointment) => (
                <AppointmentRow key={appointment.id} appointment={appointment} place="day" />
              ))}
              {held > 0 && <p className="desk-seat">{held} held: someone is paying now</p>}
              {free > 0 && (
                <div className="desk-seat actions">
                  <span>
                    {free} free{greekOnly && ', Greek Regimen Therapy only'}
                  </span>
                  <WalkIn slot={{ date, time }} services={DESK_SERVICES} greekOnly={greekOnly} />
                </div>
              )}
            </div>
          </li>
        ))}
      </ol>
      <dl className="takings" aria-label="Takings">
        {[...takings.parts, { label: 'Total for the day', amount: takings.total }].map(
          ({ label, amount }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{formatPaise(amount)}</dd>
            </div>
          ),
        )}
      </dl>
    </>
  )
}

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
              .map(({ id, time, fullName, status }) => (
                <p key={id}>
                  <span className="quiet">{formatTime(time)}</span>
                  <Link href={`/admin/collections/appointments/${id}`} prefetch={false}>
                    <bdi>{fullName}</bdi>
                  </Link>
                  {status !== 'confirmed' && <StatusCell cellData={status} />}
                </p>
              ))}
          </section>
        ))}
      </div>
    </>
  )
}
