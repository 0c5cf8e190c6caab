import type { Filter } from 'mongodb'
import type { ClinicView } from '@/domain/clinic'
import { clinicClock } from '@/domain/clinic-time'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readWholeCalendar } from '@/server/schedule/read-schedule'
import { withAlerts } from '@/server/patients/read-alerts'
import { toDeskAppointment } from './to-desk-appointment'

const SHOWN = 100

/** Upcoming visits that nobody has reconfirmed: those booked online, and those whose link was replaced. */
function toCall({ now }: Deps): Filter<StoredAppointment> {
  const { date, time } = clinicClock(now())
  return {
    status: 'confirmed',
    date: { $gte: date },
    $nor: [{ date, time: { $lte: time } }],
    $or: [{ source: 'online' }, { needsNewLink: true }],
    reconfirmedAt: null,
    arrivedAt: null,
  }
}

/** It learns of a closure at the sweep's next pass. */
export const countToCall = (deps: Deps) =>
  deps.db.appointments.countDocuments({ ...toCall(deps), closedByClinic: { $ne: true } })

/** The oldest bookings first. One that the clinic has closed is under Needs attention instead. */
export async function readToCall(deps: Deps, clinic: ClinicView) {
  const calendar = await readWholeCalendar(deps.db)
  const visits = []
  for await (const each of deps.db.appointments.find(toCall(deps)).sort({ createdAt: 1 })) {
    if (calendar.stateOf(each, deps.now()) !== 'upcoming') continue
    visits.push({ ...toDeskAppointment(each, 'upcoming', clinic), bookedAt: each.createdAt })
    if (visits.length === SHOWN) break
  }
  return withAlerts(deps, visits)
}
