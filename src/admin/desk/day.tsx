import { formatDay, formatTime } from '@/domain/clinic-time'
import type { DeskDay } from '@/server/desk/read-desk-days'
import { AppointmentRow } from '@/admin/appointments/appointment-row'
import { Takings } from '@/admin/money/takings'
import { DateBar } from './date-bar'
import { ReleaseHolds } from '@/admin/booking/release-holds'
import { WalkIn } from '@/admin/appointments/walk-in'

export function Day({ day, today }: { day: DeskDay; today: string }) {
  const { date, slots, takings, note, closed } = day
  const heldSlots = slots.filter(({ held }) => held > 0)
  const holds = heldSlots.reduce((total, { held }) => total + held, 0)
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
      {heldSlots.length > 1 && (
        <p className="desk-seat actions">
          <span>{holds} seats are held and not yet paid for</span>
          <ReleaseHolds date={date}>{`Release all ${holds}`}</ReleaseHolds>
        </p>
      )}
      <ol className="desk-day">
        {slots.map(({ time, appointments, held, free, services }) => (
          <li key={time} aria-label={formatTime(time)}>
            <time>{formatTime(time)}</time>
            <div>
              {appointments.map((appointment) => (
                <AppointmentRow key={appointment.id} appointment={appointment} place="day" />
              ))}
              {held > 0 && (
                <p className="desk-seat actions">
                  <span>{held} held: someone is paying now</span>
                  <ReleaseHolds date={date} time={time}>
                    Release
                  </ReleaseHolds>
                </p>
              )}
              {free > 0 && (
                <div className="desk-seat actions">
                  <span>
                    {free} free{services.length === 1 && `, ${services.join()} only`}
                  </span>
                  <WalkIn slot={{ date, time }} services={services} />
                </div>
              )}
            </div>
          </li>
        ))}
      </ol>
      <Takings date={date} takings={takings} />
    </>
  )
}
