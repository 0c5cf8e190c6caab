import type { AppointmentView, BookingView } from '@/domain/booking-view'
import { Refusal } from '@/domain/errors'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

export function toAppointmentView(appointment: StoredAppointment): AppointmentView {
  const {
    status,
    reference,
    fullName,
    service,
    date,
    time,
    paymentId,
    consultationFeeAmount,
    feeState,
  } = appointment
  return {
    status,
    reference,
    fullName,
    service,
    date,
    time,
    pendingReason: status === 'pending' ? (appointment.pendingReason ?? null) : null,
    payment:
      paymentId && consultationFeeAmount && feeState
        ? {
            id: paymentId,
            amount: consultationFeeAmount,
            state: feeState,
            paidAt: appointment.createdAt,
          }
        : null,
  }
}

export async function readBooking(
  { db }: Deps,
  token: string | undefined,
): Promise<BookingView | null> {
  if (!token) return null
  // The checkout first: a settle between the two reads then shows as its appointment.
  const checkout = await db.checkouts.findOne({ token })
  const appointment = await db.appointments.findOne({ token })
  if (appointment) return toAppointmentView(appointment)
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

export const bookingNotFound = () => new Refusal('NOT_FOUND', 'We could not find this booking.')

export async function requireBooking(deps: Deps, token: string) {
  const booking = await readBooking(deps, token)
  if (!booking) throw bookingNotFound()
  return booking
}
