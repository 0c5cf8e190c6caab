import { slotStart } from '@/domain/clinic-time'
import { BOOKABLE_SERVICES } from '@/domain/catalogue/services'
import { toAppointmentView } from '@/server/appointments/to-appointment-view'
import type { Deps } from '@/server/deps'

export async function readOwnBookings({ db, now }: Deps, email: string) {
  const appointments = await db.appointments
    .find({ email })
    .sort({ date: -1, time: -1 })
    .limit(200)
    .toArray()
  return appointments.map((appointment) => ({
    ...toAppointmentView(appointment),
    token: appointment.token,
    upcoming:
      appointment.status === 'pending' ||
      (appointment.status === 'confirmed' && slotStart(appointment) > now()),
  }))
}

/** What to fill into a new form, from one of this address's own bookings. */
export async function readDetailsToRepeat({ db }: Deps, email: string, reference: string) {
  const earlier = await db.appointments.findOne({ email, reference })
  if (!earlier) return null
  const service = BOOKABLE_SERVICES.find((label) => label === earlier.service)
  return {
    fullName: earlier.fullName,
    phone: earlier.phone,
    email,
    service,
    womanPractitioner: earlier.womanPractitioner ?? false,
  }
}
