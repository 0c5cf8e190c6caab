import type { ObjectId } from 'mongodb'
import { isAwaited } from '@/domain/appointments/visit-state'
import { anonymousOrigin } from '@/domain/booking/origin'
import { refusals } from '@/domain/refusals'
import { nameKey } from '@/domain/patients/name'
import type { PrivacyMatch } from '@/domain/patients/privacy-match'
import { PATIENT_COLLECTIONS } from '@/server/account/auth-options'
import { applyChange } from '@/server/appointments/apply-change'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { StoredAppointment } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import { NO_DETAILS } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { formatPhone } from '@/server/phone'
import { readWholeCalendar } from '@/server/schedule/read-schedule'
import { contactsOf, findPerson, type Identity, type Person } from './find-person'

const SECRETS = ['token', 'sessionId', 'sessionToken', 'paymentSignature', 'searchKeys', 'mail']
/** It can hold a relative's details. */
const NOT_THEIRS = 'otherTabs'

const REMOVED = 'Removed on request'

const byId = (records: { _id: ObjectId }[]) => ({ _id: { $in: records.map(({ _id }) => _id) } })

const BLANK = {
  fullName: REMOVED,
  phone: '',
  email: null,
  notes: null,
  womanPractitioner: null,
  askedFor: null,
}

async function stillToCome({ db, now }: Deps, appointments: StoredAppointment[]) {
  const calendar = await readWholeCalendar(db)
  return appointments.filter((each) => isAwaited(calendar.stateOf(each, now())))
}

function groupByName(identities: Identity[]) {
  const keys = new Set(identities.map(({ fullName }) => nameKey(fullName)))
  return [...keys].map((key) => {
    const same = identities.filter(({ fullName }) => nameKey(fullName) === key)
    return {
      name: same[0]?.fullName ?? '',
      contacts: contactsOf(same).map((each) => (each.includes('@') ? each : formatPhone(each))),
    }
  })
}

export async function previewPerson(deps: Deps, person: Person): Promise<PrivacyMatch> {
  const { records, matched, others } = await findPerson(deps, person)
  return {
    people: groupByName(matched),
    others: groupByName(others),
    counts: {
      appointments: records.appointments.length,
      abandonedPayments: records.abandonedPayments.length,
      checkouts: records.checkouts.length + records.sharedForms.length,
      deskPayments: records.deskPayments.length,
      messages: records.messages.length,
      mail: records.mailSent.length,
      signIns: records.signIns.length + records.signInLinks.length,
    },
    upcoming: (await stillToCome(deps, records.appointments)).map(({ _id, date, time }) => ({
      id: _id.toHexString(),
      date,
      time,
    })),
  }
}

export async function exportPerson(deps: Deps, actor: Actor, person: Person) {
  const { records, isEmpty } = await findPerson(deps, person)
  if (!isEmpty)
    await recordAudit(deps, undefined, {
      actor,
      action: 'exported a person',
      subject: 'privacy',
      detail: byId(records.appointments)._id.$in.join(' '),
    })
  return JSON.stringify(
    records,
    (key, value: unknown) => (SECRETS.includes(key) || key === NOT_THEIRS ? undefined : value),
    2,
  )
}

/** Removes who the person is from every collection. Dates, services and amounts stay, for the books. */
export function anonymisePerson(deps: Deps, actor: Actor, person: Person) {
  const { db } = deps
  return inTransaction(db, async (session) => {
    const { records, isEmpty } = await findPerson(deps, person, session)
    const { appointments, abandonedPayments, checkouts, messages, mailSent } = records
    if (isEmpty) throw refusals.nobodyMatches()
    if ((await stillToCome(deps, appointments)).length > 0) throw refusals.visitToCome()

    for (const before of appointments) {
      const origin = before.origin?.source ? { origin: anonymousOrigin(before.origin) } : {}
      await applyChange(deps, session, { actor, before, after: { ...before, ...BLANK, ...origin } })
    }
    await db.checkouts.updateMany(byId(checkouts), { $set: NO_DETAILS }, { session })
    for (const { checkout, tab } of records.sharedForms)
      await db.checkouts.updateOne(
        { _id: checkout },
        { $pull: { otherTabs: { tab } } },
        { session },
      )
    // Staff type the reason freely, and it may name the patient.
    await db.payments.updateMany(
      byId(records.deskPayments.filter(({ voidReason }) => voidReason)),
      { $set: { voidReason: REMOVED } },
      { session },
    )
    await db.seats.deleteMany({ checkout: byId(checkouts)._id }, { session })
    await db.abandonedPayments.deleteMany(byId(abandonedPayments), { session })
    await db.contactSubmissions.deleteMany(byId(messages), { session })
    await db.outbox.deleteMany(byId(mailSent), { session })
    const { Users, Sessions, VerificationTokens } = PATIENT_COLLECTIONS
    await db.mongo.collection(Users).deleteMany(byId(records.signIns), { session })
    await db.mongo.collection(Sessions).deleteMany(byId(records.sessions), { session })
    await db.mongo.collection(VerificationTokens).deleteMany(byId(records.signInLinks), { session })
    await recordAudit(deps, session, {
      actor,
      action: 'anonymised a person',
      subject: 'privacy',
      detail: byId(appointments)._id.$in.join(' '),
    })
  })
}
