import { clinicClock } from '@/domain/clinic-time'
import { freeChangeDeadline } from '@/domain/appointments/refund-rule'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readCalendar, type Calendar } from '@/server/schedule/read-schedule'

type Placed = Pick<StoredAppointment, 'date' | 'time' | 'service' | 'outsideHours'>

/** Its time has been closed since it was booked. One that staff put at a closed time on purpose is not. */
export const isHitByClosure = (calendar: Calendar, { date, time, service, outsideHours }: Placed) =>
  !outsideHours && !calendar.plan(date, service).times.includes(time)

/** The cut-off binds only a booking that the clinic can honour. */
export async function patientRights(deps: Deps, appointment: StoredAppointment) {
  const now = deps.now()
  const upcoming =
    appointment.status === 'confirmed' &&
    !appointment.arrivedAt &&
    appointment.date >= clinicClock(now).date
  const hitByClosure =
    upcoming && isHitByClosure(await readCalendar(deps.db, appointment.date), appointment)
  return {
    hitByClosure,
    changeable:
      appointment.status === 'pending' ||
      hitByClosure ||
      (upcoming && now <= freeChangeDeadline(appointment)),
  }
}
