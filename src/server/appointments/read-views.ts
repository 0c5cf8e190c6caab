import { freeChangeHoursOf, patientMayChange } from '@/domain/appointments/refund-rule'
import { coursePlaceOf } from '@/domain/courses/course'
import { minutesOf } from '@/domain/appointments/visit-state'
import type { ManagedBooking } from '@/domain/booking/booking-view'
import { describePreference, preferenceOf } from '@/domain/schedule/preference'
import type { StoredAppointment } from '@/server/db/documents'
import { onlineFeeOf } from '@/server/db/online-fee'
import type { Deps } from '@/server/deps'
import { readDeskPayments } from '@/server/money/desk-payments'
import { readPractitioners } from '@/server/schedule/read-rota'
import { readCalendar } from '@/server/schedule/read-schedule'

/**
 * Gives a function from any of these appointments to what its patient may see of it. The notes stay
 * behind, because a family shares links and addresses.
 */
export async function readViews(deps: Deps, appointments: StoredAppointment[]) {
  const now = deps.now()
  const dates = appointments.map(({ date }) => date).sort()
  const paidAtDesk = appointments.flatMap(({ _id, amountAtCentre }) =>
    typeof amountAtCentre === 'number' ? _id : [],
  )
  const [calendar, payments, practitioners] = await Promise.all([
    readCalendar(deps.db, dates[0] ?? '', dates.at(-1)),
    paidAtDesk.length > 0 ? readDeskPayments(deps, paidAtDesk) : [],
    appointments.some(preferenceOf) ? readPractitioners(deps.db) : [],
  ])

  return (appointment: StoredAppointment): ManagedBooking => {
    const { _id, status, reference, fullName, service, date, time } = appointment
    const state = calendar.stateOf(appointment, now)
    return {
      ...{ status, state, reference, fullName, service, date, time },
      minutes: minutesOf(appointment),
      course: coursePlaceOf(appointment),
      freeChangeHours: freeChangeHoursOf(appointment),
      // Until the visit has a practitioner, the preference is a wish and no promise.
      withWhom:
        appointment.practitioner || (state === 'pending' && practitioners.length > 0)
          ? describePreference(preferenceOf(appointment), practitioners)
          : null,
      pendingReason: status === 'pending' ? (appointment.pendingReason ?? null) : null,
      payment: onlineFeeOf(appointment),
      deskPayments: payments
        .filter((payment) => payment.appointment?.equals(_id))
        .map(({ amountPaise, method, receivedOn }) => ({ amountPaise, method, receivedOn })),
      hasEmail: !!appointment.email,
      changeable: patientMayChange(appointment, state, now),
      hitByClosure: state === 'closed',
      ...(appointment.imported && { imported: { uncheckedFee: !!appointment.feeUnchecked } }),
      ...(appointment.freedAt && { freed: true }),
    }
  }
}
