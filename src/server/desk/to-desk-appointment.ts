import { ARRIVE_EARLY } from '@/content/visit'
import { whatsAppLink, type ClinicView } from '@/domain/clinic'
import { formatSlot } from '@/domain/clinic-time'
import type { DeskAppointment } from '@/domain/appointments/desk'
import { manageLink } from '@/domain/messages/mail'
import type { Appointment } from '@/payload-types'
import type { StoredAppointment } from '@/server/db/documents'

export function toDeskAppointment(
  appointment: Appointment | StoredAppointment,
  clinic: Pick<ClinicView, 'name' | 'siteUrl'>,
): DeskAppointment {
  const {
    fullName,
    phone,
    service,
    date,
    time,
    status,
    feeState,
    consultationFeeAmount,
    amountAtCentre,
    methodAtCentre,
  } = appointment
  const greeting = `Hello ${fullName}, this is ${clinic.name}.`
  const link = `See or change it here: ${manageLink(clinic.siteUrl, appointment.token ?? '')}`
  const when = formatSlot(appointment)
  return {
    ...{ fullName, phone, service, date, time, status },
    id: '_id' in appointment ? appointment._id.toHexString() : appointment.id,
    revision: appointment.revision ?? 1,
    reference: appointment.reference ?? '',
    email: appointment.email || null,
    notes: appointment.notes || null,
    womanPractitioner: !!appointment.womanPractitioner,
    reconfirmed: !!appointment.reconfirmedAt,
    arrived: !!appointment.arrivedAt,
    fee:
      feeState && consultationFeeAmount
        ? {
            amount: consultationFeeAmount,
            refunded: appointment.refundedAmount ?? 0,
            state: feeState,
          }
        : null,
    atCentre: amountAtCentre ? { amount: amountAtCentre, method: methodAtCentre ?? 'cash' } : null,
    whatsApp: {
      confirmation: whatsAppLink(
        phone,
        `${greeting} Your appointment is confirmed for ${when}. ${ARRIVE_EARLY} ${link}`,
      ),
      reminder: whatsAppLink(
        phone,
        `${greeting} A reminder of your appointment on ${when}. ${link}`,
      ),
      plain: whatsAppLink(
        phone,
        `${greeting} We are writing about your appointment on ${when}. ${link}`,
      ),
    },
  }
}
