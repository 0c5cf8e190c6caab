import { isAwaited } from '@/domain/appointments/visit-state'
import { indexByLabel, isOfferedOnline } from '@/domain/catalogue/service'
import { preferenceOf } from '@/domain/schedule/preference'
import { readViews } from '@/server/appointments/read-views'
import { readServices } from '@/server/catalogue/read-services'
import type { Deps } from '@/server/deps'

export async function readOwnBookings(deps: Deps, email: string) {
  const appointments = await deps.db.appointments
    .find({ email })
    .sort({ date: -1, time: -1 })
    .limit(200)
    .toArray()
  const viewOf = await readViews(deps, appointments)
  return appointments.map((appointment) => {
    const view = viewOf(appointment)
    return { ...view, upcoming: isAwaited(view.state) || view.state === 'started' }
  })
}

export async function readOwnToken({ db }: Deps, email: string, reference: string) {
  return (await db.appointments.findOne({ email, reference }))?.token
}

/** What to fill into a new form, from one of this address's own bookings. */
export async function readDetailsToRepeat({ db }: Deps, email: string, reference: string) {
  const earlier = await db.appointments.findOne({ email, reference })
  if (!earlier) return null
  const service = indexByLabel(await readServices(db))(earlier.service)
  return {
    fullName: earlier.fullName,
    phone: earlier.phone,
    email,
    service: service && isOfferedOnline(service) ? service.label : undefined,
    practitioner: preferenceOf(earlier),
  }
}
