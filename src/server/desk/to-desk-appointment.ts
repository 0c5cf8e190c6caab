import { ObjectId } from 'mongodb'
import { whatsAppLinks, type Sender } from '@/content/whatsapp/desk'
import type { DeskAppointment, DeskVisit } from '@/domain/appointments/desk'
import { coursePlaceOf } from '@/domain/courses/course'
import { minutesOf, type VisitState } from '@/domain/appointments/visit-state'
import { openFeeRequest } from '@/domain/money/fee-request'
import type { PractitionerChoice } from '@/domain/schedule/practitioner'
import {
  describePreference,
  isByName,
  preferenceOf,
  type Preference,
} from '@/domain/schedule/preference'
import type { Appointment } from '@/payload-types'
import type { StoredAppointment } from '@/server/db/documents'

interface Team {
  practitioners: PractitionerChoice[]
}

function withWhom(id: string | null, preference: Preference, { practitioners }: Team) {
  const name = describePreference(id, practitioners)
  const asked = preference && `asked for ${isByName(preference) ? 'by name' : `a ${preference}`}`
  if (name) return [`With ${name}`, asked].filter(Boolean).join(', ')
  if (isByName(preference))
    return `Asked for ${describePreference(preference, practitioners) ?? 'someone who has retired'}`
  return preference && (preference === 'woman' ? 'Woman practitioner' : 'Male practitioner')
}

function idOf(related: ObjectId | { id: string } | string | null | undefined) {
  if (related instanceof ObjectId) return related.toHexString()
  return typeof related === 'string' ? related : (related?.id ?? null)
}

export function toDeskVisit(
  appointment: Appointment | StoredAppointment,
  state: VisitState,
  team: Team,
): DeskVisit {
  const { fullName, phone, service, date, time, status, feeState } = appointment
  const { paymentId, consultationFeeAmount: amount } = appointment
  const practitioner = idOf(appointment.practitioner)
  const preference = preferenceOf(appointment)
  const feeRequest = openFeeRequest(appointment, state)
  const untold = appointment.untold === 'fee' && !feeRequest ? null : appointment.untold
  return {
    ...{ fullName, phone, service, date, time, status, state },
    id: '_id' in appointment ? appointment._id.toHexString() : appointment.id,
    reference: appointment.reference ?? '',
    patient: idOf(appointment.patient),
    email: appointment.email || null,
    byWhatsApp: !!appointment.byWhatsApp,
    notes: appointment.notes || null,
    minutes: minutesOf(appointment),
    practitioner,
    preference,
    withWhom: withWhom(practitioner, preference, team),
    course: coursePlaceOf(appointment),
    reconfirmed: !!appointment.reconfirmedAt,
    arrived: !!appointment.arrivedAt,
    fee:
      paymentId && feeState && amount
        ? { paymentId, amount, refunded: appointment.refundedAmount ?? 0, state: feeState }
        : null,
    ...(appointment.feeUnchecked && { uncheckedFee: { amount: amount ?? 0 } }),
    ...(appointment.comeAgainWeeks && { comeAgainWeeks: appointment.comeAgainWeeks }),
    ...(appointment.imported && { imported: true }),
    feeRequest,
    askedAt: appointment.askedAt ? new Date(appointment.askedAt) : null,
    freed: !!appointment.freedAt,
    paidAtDesk: appointment.amountAtCentre ?? 0,
    needsNewLink: !!appointment.needsNewLink && !appointment.reconfirmedAt,
    untold: state === 'upcoming' || state === 'cancelled' ? (untold ?? null) : null,
  }
}

export function toDeskAppointment(
  appointment: Appointment | StoredAppointment,
  state: VisitState,
  clinic: Sender & Team,
): DeskAppointment {
  const visit = toDeskVisit(appointment, state, clinic)
  return {
    ...visit,
    feePaise: clinic.feePaise,
    whatsApp: whatsAppLinks(visit, appointment.token ?? '', clinic),
  }
}
