import type { BookingView } from '@/domain/booking/booking-view'
import { bookingNotFound } from '@/server/appointments/change-by-patient'
import { patientRights } from '@/server/appointments/patient-rights'
import type { Deps } from '@/server/deps'
import { toAppointmentView } from '@/server/appointments/to-appointment-view'

export async function readBooking(
  deps: Deps,
  token: string | undefined,
): Promise<BookingView | null> {
  if (!token) return null
  // The checkout first: a settle between the two reads then shows as its appointment.
  const checkout = await deps.db.checkouts.findOne({ token })
  const appointment = await deps.db.appointments.findOne({ token })
  if (appointment)
    return { ...toAppointmentView(appointment), ...(await patientRights(deps, appointment)) }
  if (!checkout?.details) return null
  const { fullName, service, date, time } = checkout.details
  return {
    status: checkout.attemptUnderWay ? 'confirming' : 'unpaid',
    fullName,
    service,
    date,
    time,
  }
}

export async function requireBooking(deps: Deps, token: string) {
  const booking = await readBooking(deps, token)
  if (!booking) throw bookingNotFound()
  return booking
}
