import type { ClientSession, ObjectId } from 'mongodb'
import { slotStart } from '@/domain/clinic-time'
import { Refusal } from '@/domain/errors'
import { searchKeysOf } from '@/domain/appointments/search-keys'
import { PATIENT_COLLECTIONS } from '@/server/account/auth-options'
import { replaceToken } from '@/server/appointments/replace-link'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { findPerson, type Person } from './find-person'

const SECRETS = ['token', 'sessionId', 'paymentSignature', 'searchKeys', 'mail']

const byId = (records: { _id: ObjectId }[]) => ({ _id: { $in: records.map(({ _id }) => _id) } })

export async function exportPerson(deps: Deps, actor: Actor, person: Person) {
  const { contacts, mail: mailSent, ...records } = await findPerson(deps, person)
  const signIns = await deps.db.mongo
    .collection(PATIENT_COLLECTIONS.Users)
    .find({ email: { $in: contacts } })
    .toArray()
  const detail = records.appointments.map(({ _id }) => _id.toHexString()).join(' ')
  await recordAudit(deps, undefined, {
    actor,
    action: 'exported a person',
    subject: 'privacy',
    detail,
  })
  return JSON.stringify(
    { ...records, mailSent, signIns },
    (key, value: unknown) => (SECRETS.includes(key) ? undefined : value),
    2,
  )
}

/** An address's sign-in and loose mail go only when no relative still books with it. */
async function forgetAddress({ db }: Deps, session: ClientSession, email: string) {
  if (await db.appointments.findOne({ email }, { session })) return
  const { Users, Sessions, VerificationTokens } = PATIENT_COLLECTIONS
  const user = await db.mongo.collection(Users).findOneAndDelete({ email }, { session })
  if (user) await db.mongo.collection(Sessions).deleteMany({ userId: user._id }, { session })
  await db.mongo.collection(VerificationTokens).deleteMany({ identifier: email }, { session })
  await db.outbox.deleteMany({ to: email }, { session })
}

/** Removes who the person is from every collection. Dates, services and amounts stay, for the books. */
export function anonymisePerson(deps: Deps, actor: Actor, person: Person) {
  const { db, now } = deps
  return inTransaction(db, async (session) => {
    const { contacts, appointments, abandonedPayments, checkouts, messages, mail } =
      await findPerson(deps, person, session)
    if (
      appointments.some(
        (each) =>
          each.status === 'pending' || (each.status === 'confirmed' && slotStart(each) > now()),
      )
    ) {
      throw new Refusal('CONFLICT', 'This person has an appointment to come. Cancel it first.')
    }
    for (const { _id, token, reference, paymentId } of appointments) {
      const blank = {
        fullName: 'Removed on request',
        phone: '',
        email: null,
        notes: null,
        womanPractitioner: null,
      }
      await db.appointments.updateOne(
        { _id },
        {
          $set: { ...blank, searchKeys: searchKeysOf({ reference, paymentId }) },
          $inc: { revision: 1 },
        },
        { session },
      )
      await replaceToken(deps, session, token)
    }
    await db.checkouts.updateMany(
      byId(checkouts),
      { $set: { details: null, visitor: null } },
      { session },
    )
    await db.seats.deleteMany({ checkout: byId(checkouts)._id }, { session })
    await db.abandonedPayments.deleteMany(byId(abandonedPayments), { session })
    await db.contactSubmissions.deleteMany(byId(messages), { session })
    await db.outbox.deleteMany(byId(mail), { session })
    for (const contact of contacts) await forgetAddress(deps, session, contact)
    await recordAudit(deps, session, {
      actor,
      action: 'anonymised a person',
      subject: 'privacy',
      detail: byId(appointments)._id.$in.join(' '),
    })
  })
}
