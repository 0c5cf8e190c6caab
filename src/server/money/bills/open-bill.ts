import type { ObjectId } from 'mongodb'
import { indexByLabel, type Service } from '@/domain/catalogue/service'
import { missingFromBills } from '@/domain/clinic'
import { isCovered } from '@/domain/courses/course'
import type { BillDraft, DeskBill } from '@/domain/money/bill-view'
import { refusals } from '@/domain/refusals'
import { readClinic } from '@/server/clinic/read-clinic'
import type { StoredAppointment, StoredBill } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { feeHeldFor, findStandingBill } from './bill-balance'
import { readBillable } from './price-lines'
import { readUpiSetting, toDeskBill } from './read-bill'

interface Asked {
  /** A bill that is issued. */
  id?: ObjectId
  appointment?: ObjectId | null
  patient?: ObjectId
  replaces?: ObjectId | null
}

function firstLines(
  services: Service[],
  visit: StoredAppointment | null,
  voided: StoredBill | null,
): BillDraft['lines'] {
  if (voided)
    return voided.lines.map(({ service, label, quantity, unitPaise, withSteam }) => ({
      ...{ service: service?.toHexString() ?? null, label, quantity, unitPaise },
      withSteam: !!withSteam,
    }))
  if (!visit?.service) return []
  const service = indexByLabel(services)(visit.service)?.id ?? null
  const unitPaise = visit.pricePaise ?? null
  return [{ service, label: visit.service, quantity: 1, unitPaise, withSteam: false }]
}

/** What the desk's Bill button opens: the bill that there is, or the start of a new one. */
export async function openBill(
  deps: Deps,
  asked: Asked,
): Promise<{ bill: DeskBill } | { draft: BillDraft }> {
  const { db } = deps
  const named = asked.id ?? asked.replaces
  const earlier = named ? await db.bills.findOne({ _id: named }) : null
  if (named && !earlier) throw refusals.unknownBill()
  if (earlier && (asked.id || !earlier.voidedAt || earlier.course))
    return { bill: await toDeskBill(deps, earlier) }
  if (earlier?.replacedBy) return openBill(deps, { id: earlier.replacedBy })

  const _id = asked.appointment ?? earlier?.appointment
  const standing = _id && (await findStandingBill(deps, _id))
  if (standing) return { bill: await toDeskBill(deps, standing) }
  const visit = _id ? await db.appointments.findOne({ _id }) : null
  if (_id && !visit) throw refusals.appointmentGone()
  const patient = visit ? visit.patient : (earlier?.patient ?? asked.patient)
  if (!patient) throw refusals.unknownPatient()

  const [services, clinic, upiId, voided] = await Promise.all([
    readBillable(deps, visit),
    readClinic(deps),
    readUpiSetting(deps),
    earlier ?? (visit && db.bills.findOne({ appointment: visit._id, replacedBy: null })),
  ])
  const covered = visit && isCovered(visit) ? indexByLabel(services)(visit.service) : undefined
  const lines = firstLines(services, visit, voided).filter(({ service }) => service !== covered?.id)
  const draft = {
    patient: patient.toHexString(),
    covered: covered?.label ?? null,
    services: services
      .filter((service) => service !== covered)
      .filter(({ id, retired }) => !retired || lines.some(({ service }) => service === id))
      .map(({ id, label, addOn, pricePaise, withSteamPaise }) => ({
        ...{ id, label, addOn, pricePaise, withSteamPaise },
      })),
    lines,
    discountPaise: voided?.discountPaise ?? 0,
    discountReason: voided?.discountReason ?? null,
    feePaise: covered ? 0 : feeHeldFor(visit),
    deskPaise: (visit ? visit.amountAtCentre : voided?.deskPaise) ?? 0,
    payee: { name: clinic.name, upiId },
    missing: missingFromBills(clinic),
  }
  return { draft }
}
