import type { ClientSession, Document, ObjectId } from 'mongodb'
import { isAwaited } from '@/domain/appointments/visit-state'
import { BACKUP_DAYS } from '@/domain/backups'
import { addDays, addMonths, clinicClock, formatLongDay } from '@/domain/clinic-time'
import { counted } from '@/domain/counted'
import { isBlank } from '@/domain/notes/visit-note'
import type { Erasure } from '@/domain/patients/privacy-match'
import type { StoredAppointment, StoredPatient } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readWholeCalendar } from '@/server/schedule/read-schedule'
import type { FoundPerson } from './find-person'
import { idsOf, readPatientRecords, type PatientRows } from './patient-records'

export async function stillToCome({ db, now }: Deps, appointments: StoredAppointment[]) {
  const calendar = await readWholeCalendar(db)
  return appointments.filter((each) => isAwaited(calendar.stateOf(each, now())))
}

export async function readClinicalMonths({ payload }: Deps) {
  return (await payload.findGlobal({ slug: 'clinic', depth: 0 })).retentionMonths.clinicalRecords
}

/** A note can be dated after it was started, when its visit is moved. */
const daysOf = ({ date, createdAt }: Document) => [
  ...(typeof date === 'string' ? [date] : []),
  ...(createdAt instanceof Date ? [clinicClock(createdAt).date] : []),
]

/** A note that was never written in is no clinical record, so it must not keep a name on file. */
async function readWithEmptyNotesApart(deps: Deps, patient: ObjectId, session?: ClientSession) {
  const versions = await deps.db.noteVersions
    .find({ 'version.patient': patient }, { session })
    .toArray()
  const written = versions.filter(({ version }) => !isBlank(version))
  const empty = versions
    .filter(({ parent }) => !written.some((each) => each.parent.equals(parent)))
    .flatMap(({ _id, parent }) => [_id, parent])
  const isEmpty = ({ _id }: { _id: ObjectId }) => empty.some((id) => id.equals(_id))
  return (await readPatientRecords(deps, [patient], session)).flatMap((kind): PatientRows[] => [
    { ...kind, rows: kind.rows.filter((row) => !isEmpty(row)) },
    {
      ...kind,
      erasure: 'delete',
      noun: kind.noun && `empty ${kind.noun}`,
      rows: kind.rows.filter(isEmpty),
    },
  ])
}

/** What becomes of one patient's records. All the clinical ones stay until the period after the last has ended. */
export async function planPatient(
  deps: Deps,
  patient: StoredPatient,
  months: number,
  session?: ClientSession,
) {
  const kinds = (await readWithEmptyNotesApart(deps, patient._id, session)).filter(
    ({ rows }) => rows.length > 0,
  )
  const lastClinicalOn =
    patient.lastClinicalOn ??
    kinds
      .filter(({ erasure, noun }) => erasure === 'clinical' && noun)
      .flatMap(({ rows }) => rows.flatMap(daysOf))
      .sort()
      .at(-1)
  const until = lastClinicalOn && addMonths(lastClinicalOn, months)
  const clinical =
    lastClinicalOn && until && clinicClock(deps.now()).date <= until
      ? { lastClinicalOn, until }
      : null
  const stays = ({ erasure }: PatientRows) =>
    erasure === 'keep' || (erasure === 'clinical' && !!clinical)
  return {
    patient,
    clinical,
    kept: kinds.filter(stays),
    deleted: kinds.filter((kind) => !stays(kind)),
  }
}
export type PatientPlan = Awaited<ReturnType<typeof planPatient>>

const inWords = (counts: Record<string, number>) =>
  Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []))

export const countRows = (kinds: PatientRows[]) =>
  kinds.flatMap(({ noun, rows }) => (noun ? inWords({ [noun]: rows.length }) : []))

function describeRecord({ patient, clinical }: PatientPlan) {
  if (patient.erasedAt)
    return clinical || !patient.lastClinicalOn
      ? []
      : `The name and alert of patient No. ${patient.number}`
  return clinical
    ? `The phone, e-mail address and other names of patient No. ${patient.number}`
    : `The name and all details of patient No. ${patient.number}`
}

function describeKept({ clinical, kept }: PatientPlan, months: number): Erasure['kept'] {
  const clinicalRecords = countRows(kept.filter(({ erasure }) => erasure === 'clinical'))
  return [
    ...(clinical
      ? [
          {
            what: `${clinicalRecords.join(', ')}, under their name, number, sex, age and alert`,
            why: `The clinic must keep clinical records, and keeps them for ${counted(months, 'month')} after the last one. They are deleted on ${formatLongDay(addDays(clinical.until, 1))}.`,
          },
        ]
      : []),
    ...kept.flatMap((kind) =>
      kind.erasure === 'keep' ? { what: countRows([kind]).join(), why: kind.why } : [],
    ),
  ]
}

function describeErasure(
  { records, linked, sharesContact }: FoundPerson,
  plans: PatientPlan[],
  months: number,
  wasImported: boolean,
): Erasure {
  const visits = records.appointments.length
  const unsettled = linked
    .flatMap(({ collection, rows }) => (collection === 'bills' ? rows : []))
    .filter(({ balancePaise }) => balancePaise).length
  const removed = [
    ...plans.flatMap(describeRecord),
    ...(visits > 0
      ? [`Their name, contacts and notes from ${counted(visits, 'appointment')}`]
      : []),
    ...plans.flatMap(({ deleted }) => countRows(deleted)),
    ...inWords({
      'abandoned payment': records.abandonedPayments.length,
      'unpaid form':
        records.checkouts.filter(({ details }) => details).length + records.sharedForms.length,
      'wait-list place': records.waitlist.length,
      'contact message': records.messages.length,
      'WhatsApp consent': records.whatsAppConsents.length,
      'WhatsApp number': records.whatsAppNumbers.length,
      mail: records.mailSent.length,
      'sign-in': records.signIns.length + records.signInLinks.length,
    }),
  ]
  const keptIf = (condition: boolean, what: string, why: string) =>
    condition ? [{ what, why }] : []
  return {
    removed,
    kept: [
      ...plans.flatMap((plan) => describeKept(plan, months)),
      ...keptIf(
        unsettled > 0,
        `The unsettled balance of ${counted(unsettled, 'bill')}`,
        'Erasing does not settle it, and leaves no phone to call about it.',
      ),
      ...keptIf(
        visits > 0,
        'The dates, services and amounts of their visits, without the name',
        'The accounts must add up.',
      ),
      ...keptIf(
        records.checkouts.some(({ payments }) => payments.length > 0),
        'Razorpay’s own record of their payments',
        'It is not the clinic’s to delete.',
      ),
      ...keptIf(
        wasImported && removed.length > 0,
        'A one-way code made from their name and phone',
        'It stops a later import from bringing them back.',
      ),
      ...keptIf(
        sharesContact,
        'A shared phone or address, on the other person’s records, mail and sign-in',
        'Those are someone else’s.',
      ),
      ...keptIf(
        removed.length > 0,
        'The audit log',
        'It says who did what and when, and holds no name or contact.',
      ),
      ...keptIf(
        removed.length > 0,
        'Backups made so far',
        `They cannot be edited, and are deleted after about ${BACKUP_DAYS} days.`,
      ),
    ],
  }
}

/** The preview shows this plan, and erasure makes it afresh in its transaction and carries it out. */
export async function planErasure(
  deps: Deps,
  found: FoundPerson,
  months: number,
  session?: ClientSession,
) {
  const plans: PatientPlan[] = []
  for (const patient of found.records.patients)
    plans.push(await planPatient(deps, patient, months, session))
  const record = { $in: idsOf(found.records.patients) }
  const wasImported = !!(await deps.db.importMarks.findOne({ record }, { session }))
  return { plans, erasure: describeErasure(found, plans, months, wasImported) }
}
