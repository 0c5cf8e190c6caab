import type { ClinicView } from '@/domain/clinic'
import { clinicClock } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { toDeskAppointment } from './to-desk-appointment'

/** Online bookings still to come that nobody has reconfirmed, oldest first. */
export async function readToCall({ db, now }: Deps, clinic: ClinicView) {
  const stored = await db.appointments
    .find({
      status: 'confirmed',
      date: { $gte: clinicClock(now()).date },
      source: 'online',
      reconfirmedAt: null,
      arrivedAt: null,
    })
    .sort({ createdAt: 1 })
    .toArray()
  return stored.map((each) => ({ ...toDeskAppointment(each, clinic), bookedAt: each.createdAt }))
}
