import type { ClinicView } from '@/domain/clinic'
import { addDays, clinicClock, formatSlot } from '@/domain/clinic-time'
import { handlesMoney, type Account } from '@/domain/staff/roles'
import type { Deps } from '@/server/deps'
import { toDeskAppointment } from '@/server/desk/to-desk-appointment'
import { withAlerts } from '@/server/patients/read-alerts'

/** What the earlier site's bookings leave for staff. */
export async function readImportAttention(deps: Deps, clinic: ClinicView, account: Account) {
  const { appointments } = deps.db
  const yesterday = addDays(clinicClock(deps.now()).date, -1)
  const [unseated, cancelled] = await Promise.all([
    appointments
      .find({ status: 'pending', imported: true, pendingReason: { $type: 'string' } })
      .sort({ date: 1, time: 1 })
      .toArray(),
    handlesMoney(account)
      ? appointments
          .find({ status: 'cancelled', date: { $gte: yesterday }, feeUnchecked: true })
          .toArray()
      : [],
  ])
  return {
    unseated: await withAlerts(
      deps,
      unseated.map((visit) => ({
        ...toDeskAppointment(visit, 'pending', clinic),
        // The row names the time already.
        reason: visit.pendingReason?.replace(formatSlot(visit), 'That time'),
      })),
    ),
    uncheckedFees: await withAlerts(
      deps,
      cancelled.map((visit) => ({
        ...toDeskAppointment(visit, 'cancelled', clinic),
        reason: visit.paymentId ? `Payment id ${visit.paymentId}.` : 'It has no payment id.',
      })),
    ),
  }
}
