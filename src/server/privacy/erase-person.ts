import type { ClientSession } from 'mongodb'
import { anonymousOrigin } from '@/domain/booking/origin'
import { counted } from '@/domain/counted'
import type { Erasure, PrivacySubject } from '@/domain/patients/privacy-match'
import { refusals } from '@/domain/refusals'
import { PATIENT_COLLECTIONS } from '@/server/account/auth-options'
import { applyChange } from '@/server/appointments/apply-change'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import { NO_DETAILS } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { lockPatient } from '@/server/patients/link-patient'
import { erasePatient, REMOVED, removeFiles } from './erase-patient'
import { findPerson, type FoundPerson } from './find-person'
import { byId, idsOf } from './patient-records'
import { planErasure, readClinicalMonths, stillToCome } from './plan-erasure'

const BLANK = {
  fullName: REMOVED,
  phone: '',
  email: null,
  notes: null,
  womanPractitioner: null,
  askedFor: null,
  untold: null,
  comeAgainWeeks: null,
  comeAgainAgreedAt: null,
  comeAgainAt: null,
  askReviewAt: null,
}

/** Dates, services and amounts stay, for the books. */
async function eraseBookings(
  deps: Deps,
  session: ClientSession,
  actor: Actor,
  { records }: FoundPerson,
) {
  const { db } = deps
  for (const before of records.appointments) {
    const origin = before.origin?.source ? { origin: anonymousOrigin(before.origin) } : {}
    await applyChange(deps, session, { actor, before, after: { ...before, ...BLANK, ...origin } })
  }
  await db.checkouts.updateMany(byId(records.checkouts), { $set: NO_DETAILS }, { session })
  for (const { checkout, tab } of records.sharedForms)
    await db.checkouts.updateOne({ _id: checkout }, { $pull: { otherTabs: { tab } } }, { session })
  // Staff type the reason freely, and it may name the patient.
  await db.payments.updateMany(
    byId(records.deskPayments.filter(({ voidReason }) => voidReason)),
    { $set: { voidReason: REMOVED } },
    { session },
  )
  await db.bills.updateMany(
    { patient: { $in: idsOf(records.patients) }, voidedAt: { $ne: null } },
    { $set: { voidReason: REMOVED } },
    { session },
  )
  await db.seats.deleteMany({ checkout: { $in: idsOf(records.checkouts) } }, { session })
  await db.waitlist.deleteMany(byId(records.waitlist), { session })
  await db.abandonedPayments.deleteMany(byId(records.abandonedPayments), { session })
}

async function eraseMessages({ db }: Deps, session: ClientSession, { records }: FoundPerson) {
  await db.contactSubmissions.deleteMany(byId(records.messages), { session })
  await db.outbox.deleteMany(byId(records.mailSent), { session })
  await db.consents.deleteMany(byId(records.whatsAppConsents), { session })
  const numbers = records.whatsAppNumbers.map(({ _id }) => _id)
  await db.whatsAppNumbers.deleteMany({ _id: { $in: numbers } }, { session })
  const { Users, Sessions, VerificationTokens } = PATIENT_COLLECTIONS
  await db.mongo.collection(Users).deleteMany(byId(records.signIns), { session })
  await db.mongo.collection(Sessions).deleteMany(byId(records.sessions), { session })
  await db.mongo.collection(VerificationTokens).deleteMany(byId(records.signInLinks), { session })
}

/** Removes all of a person that the clinic need not keep, and says what it removed and kept. */
export async function erasePerson(
  deps: Deps,
  actor: Actor,
  subject: PrivacySubject,
): Promise<Erasure> {
  const months = await readClinicalMonths(deps)
  const { erasure, files } = await inTransaction(deps.db, async (session) => {
    const found = await findPerson(deps, subject, session)
    const { patients, appointments } = found.records
    if (found.isEmpty) throw refusals.nobodyMatches()
    if ((await stillToCome(deps, appointments)).length > 0) throw refusals.visitToCome()
    for (const { _id } of patients) await lockPatient(deps, session, _id)
    const { plans, erasure } = await planErasure(deps, found, months, session)
    if (erasure.removed.length === 0) throw refusals.nothingToErase()

    await eraseBookings(deps, session, actor, found)
    await eraseMessages(deps, session, found)
    const files: string[] = []
    for (const plan of plans) files.push(...(await erasePatient(deps, session, plan)))
    await recordAudit(deps, session, {
      ...{ actor, action: 'anonymised a person', subject: 'privacy' },
      detail: idsOf(appointments).join(' '),
    })
    for (const { _id } of patients)
      await recordAudit(deps, session, {
        actor,
        action: 'erased',
        subject: 'patients',
        documentId: _id.toHexString(),
      })
    return { erasure, files }
  })

  const left = await removeFiles(deps, files)
  if (left > 0)
    erasure.kept.push({
      what: `The encrypted contents of ${counted(left, 'private file')}`,
      why: 'The storage did not delete them. Their keys are gone, so they cannot be read. Tell whoever looks after the website.',
    })
  return erasure
}
