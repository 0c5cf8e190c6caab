import { ObjectId } from 'mongodb'
import type { ClinicView } from '@/domain/clinic'
import { clinicClock } from '@/domain/clinic-time'
import { amountHeld } from '@/domain/money/fee'
import { sum } from '@/domain/money/paise'
import { ageOn } from '@/domain/patients/age'
import type { Deps } from '@/server/deps'
import { readBillRows } from '@/server/money/bills/read-dues'
import { readRelated } from '@/server/patients/find-patients'
import { toKnownPatients } from '@/server/patients/known-patients'
import { readWholeCalendar } from '@/server/schedule/read-schedule'
import { toDeskVisit } from './to-desk-appointment'

/** What a patient's page shows beside the record's own fields. */
export async function readPatient(deps: Deps, clinic: ClinicView, id: string, withBills = false) {
  const { db, now } = deps
  const patient = ObjectId.isValid(id) && (await db.patients.findOne({ _id: new ObjectId(id) }))
  if (!patient) return null
  const [relatedTo, calendar, stored, bills] = await Promise.all([
    readRelated(deps, [patient]),
    readWholeCalendar(db),
    db.appointments
      .find({ patient: patient._id }, { projection: { searchKeys: 0 } })
      .sort({ date: 1, time: 1 })
      .toArray(),
    readBillRows(deps, { patient: patient._id }),
  ])
  const { family, doubles } = relatedTo(patient)
  const visits = stored.map((each) => {
    const visit = toDeskVisit(each, calendar.stateOf(each, now()), clinic)
    const bill = bills.find(({ appointment, voided }) => appointment === visit.id && !voided)
    return withBills && bill ? { ...visit, bill } : visit
  })
  const next = visits.filter(({ state }) => state !== 'past' && state !== 'cancelled')
  return {
    id,
    fullName: patient.fullName,
    phone: patient.phone,
    number: patient.number,
    sex: patient.sex ?? null,
    age: ageOn(clinicClock(now()).date, patient),
    erased: !!patient.erasedAt,
    distinctFrom: (patient.distinctFrom ?? []).map((each) => each.toHexString()),
    family: await toKnownPatients(
      deps,
      family.filter((each) => !doubles.includes(each)),
    ),
    // Their own alerts alone, or each would repeat this patient's.
    doubles: (await toKnownPatients(deps, doubles)).map((each, index) => ({
      ...each,
      alert: doubles[index]?.alert || null,
    })),
    next,
    past: visits.filter((each) => !next.includes(each)).reverse(),
    lastVisit: visits.findLast(({ state }) => state !== 'cancelled')?.id,
    paidOnline: sum(visits.map(({ fee }) => amountHeld(fee))),
    paidAtDesk: sum([
      ...visits.map(({ paidAtDesk }) => paidAtDesk),
      ...bills.map(({ appointment, deskPaise }) => (appointment ? 0 : deskPaise)),
    ]),
  }
}
