import { ObjectId } from 'mongodb'
import { ARRIVE_EARLY } from '@/content/visit'
import type { DeskAppointment } from '@/domain/appointments/desk'
import { minutesOf, type VisitState } from '@/domain/appointments/visit-state'
import { whatsAppLink, type ClinicView } from '@/domain/clinic'
import { formatSlot } from '@/domain/clinic-time'
import { manageLink } from '@/domain/messages/mail'
import {
  describePreference,
  isByName,
  preferenceOf,
  type Preference,
} from '@/domain/schedule/preference'
import type { Appointment } from '@/payload-types'
import type { StoredAppointment } from '@/server/db/documents'

type Clinic = Pick<ClinicView, 'name' | 'siteUrl' | 'practitioners'>

function whatsAppText(state: VisitState, when: string, link: string) {
  switch (state) {
    case 'upcoming':
      return `Your appointment is confirmed for ${when}. ${ARRIVE_EARLY} See or change it here: ${link}`
    case 'closed':
      return `We are sorry: the clinic is closed on ${when}, so we cannot keep your appointment. Choose another time or cancel here: ${link}`
    case 'pending':
      return `We have your payment, but could not book ${when}. Choose another time or a refund here: ${link}`
    default:
      return `We are writing about your appointment on ${when}. See it here: ${link}`
  }
}

function withWhom(id: string | null, preference: Preference, { practitioners }: Clinic) {
  const name = describePreference(id, practitioners)
  const asked = preference && `asked for ${isByName(preference) ? 'by name' : `a ${preference}`}`
  if (name) return [`With ${name}`, asked].filter(Boolean).join(', ')
  if (isByName(preference))
    return `Asked for ${describePreference(preference, practitioners) ?? 'someone who has retired'}`
  return preference && (preference === 'woman' ? 'Woman practitioner' : 'Male practitioner')
}

export function toDeskAppointment(
  appointment: Appointment | StoredAppointment,
  state: VisitState,
  clinic: Clinic,
): DeskAppointment {
  const { fullName, phone, service, date, time, status, feeState } = appointment
  const { paymentId, consultationFeeAmount: amount } = appointment
  const say = (text: string) =>
    whatsAppLink(phone, `Hello ${fullName}, this is ${clinic.name}. ${text}`)
  const link = manageLink(clinic.siteUrl, appointment.token ?? '')
  const when = formatSlot(appointment)
  const assigned = appointment.practitioner
  const practitioner =
    assigned instanceof ObjectId
      ? assigned.toHexString()
      : typeof assigned === 'object'
        ? (assigned?.id ?? null)
        : (assigned ?? null)
  const preference = preferenceOf(appointment)
  return {
    ...{ fullName, phone, service, date, time, status, state },
    id: '_id' in appointment ? appointment._id.toHexString() : appointment.id,
    reference: appointment.reference ?? '',
    email: appointment.email || null,
    notes: appointment.notes || null,
    minutes: minutesOf(appointment),
    practitioner,
    preference,
    withWhom: withWhom(practitioner, preference, clinic),
    reconfirmed: !!appointment.reconfirmedAt,
    arrived: !!appointment.arrivedAt,
    fee:
      paymentId && feeState && amount
        ? { paymentId, amount, refunded: appointment.refundedAmount ?? 0, state: feeState }
        : null,
    paidAtDesk: appointment.amountAtCentre ?? 0,
    needsNewLink: !!appointment.needsNewLink && !appointment.reconfirmedAt,
    whatsApp: {
      message: say(whatsAppText(state, when, link)),
      reminder:
        state === 'upcoming'
          ? say(`A reminder of your appointment on ${when}. See or change it here: ${link}`)
          : null,
    },
  }
}
