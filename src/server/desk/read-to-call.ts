import type { ClinicView } from '@/domain/clinic'
import { clinicClock } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { readWholeCalendar } from '@/server/schedule/read-schedule'
import { toDeskAppointment } from './to-desk-appointment'

/**
 * Upcoming visits that nobody has reconfirmed, oldest first: those booked online, and those whose
 * link was replaced. One that the clinic has closed is under Needs attention instead.
 */
export async function readToCall({ db, now }: Deps, clinic: ClinicView) {
  const [calendar, stored] = await Promise.all([
    readWholeCalendar(db),
    db.appointments
      .find({
        status: 'confirmed',
        date: { $gte: clinicClock(now()).date },
        $or: [{ source: 'online' }, { needsNewLink: true }],
        reconfirmedAt: null,
      })
      .sort({ createdAt: 1 })
      .toArray(),
  ])
  return stored
    .filter((each) => calendar.stateOf(each, now()) === 'upcoming')
    .map((each) => ({ ...toDeskAppointment(each, 'upcoming', clinic), bookedAt: each.createdAt }))
}
