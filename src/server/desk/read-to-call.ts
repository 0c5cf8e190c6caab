import type { Filter } from 'mongodb'
import type { ClinicView } from '@/domain/clinic'
import { clinicClock } from '@/domain/clinic-time'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { ON_THE_LIST, VISIT_NEWS } from '@/server/messages/by-hand'
import { readWholeCalendar } from '@/server/schedule/read-schedule'
import { withAlerts } from '@/server/patients/read-alerts'
import { toDeskAppointment } from './to-desk-appointment'

const SHOWN = 100

/**
 * Upcoming visits that nobody has reconfirmed (booked online, or with a replaced link), and those
 * with news that no message could carry. One with a message to send by hand is reconfirmed there.
 */
async function toCall({ db, now }: Deps): Promise<Filter<StoredAppointment>> {
  const listed = await db.outbox.distinct('appointment', {
    ...ON_THE_LIST,
    kind: { $in: VISIT_NEWS },
  })
  const { date, time } = clinicClock(now())
  const upcoming: Filter<StoredAppointment> = {
    status: 'confirmed',
    date: { $gte: date },
    $nor: [{ date, time: { $lte: time } }],
    arrivedAt: null,
  }
  return {
    $or: [
      {
        ...upcoming,
        $or: [{ source: 'online', imported: { $ne: true } }, { needsNewLink: true }],
        reconfirmedAt: null,
        _id: { $nin: listed.flatMap((id) => id ?? []) },
      },
      { ...upcoming, untold: 'changed' },
      { ...upcoming, untold: 'fee', askedFee: { $gt: 0 }, amountAtCentre: { $not: { $gt: 0 } } },
      { status: 'cancelled', untold: 'cancelled' },
    ],
  }
}

/** It learns of a closure at the sweep's next pass. */
export const countToCall = async (deps: Deps) =>
  deps.db.appointments.countDocuments({
    ...(await toCall(deps)),
    $nor: [{ status: 'confirmed', closedByClinic: true }],
  })

/** The oldest bookings first. One that the clinic has closed is under Needs attention instead. */
export async function readToCall(deps: Deps, clinic: ClinicView) {
  const calendar = await readWholeCalendar(deps.db)
  const visits = []
  for await (const each of deps.db.appointments.find(await toCall(deps)).sort({ createdAt: 1 })) {
    const state = calendar.stateOf(each, deps.now())
    if (state !== 'upcoming' && state !== 'cancelled') continue
    visits.push({ ...toDeskAppointment(each, state, clinic), bookedAt: each.createdAt })
    if (visits.length === SHOWN) break
  }
  return withAlerts(deps, visits)
}
