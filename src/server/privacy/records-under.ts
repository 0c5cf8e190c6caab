import type { ClientSession } from 'mongodb'
import { PATIENT_COLLECTIONS } from '@/server/account/auth-options'
import type { StoredContactSubmission, StoredPatient } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

export interface Identity {
  fullName: string
  phone?: string
  email?: string | null
}

export const contactsOf = (records: Identity[]) => [
  ...new Set(records.flatMap(({ phone, email }) => [phone ?? '', email ?? '']).filter(Boolean)),
]

export const identitiesOf = (patient: StoredPatient): Identity[] => [
  patient,
  ...(patient.aliases ?? []),
]

export const writerOf = ({ name, email, phone }: StoredContactSubmission): Identity => ({
  fullName: name,
  email,
  ...(phone && { phone }),
})

/** Everything that names somebody under these phones and addresses. */
export async function recordsUnder({ db }: Deps, contacts: string[], session?: ClientSession) {
  const any = { $in: contacts }
  const under = (...holders: string[]) => ({
    $or: holders.flatMap((holder) => [{ [`${holder}phone`]: any }, { [`${holder}email`]: any }]),
  })
  const isUnder = (each: Identity) =>
    contactsOf([each]).some((contact) => contacts.includes(contact))

  const patients = await db.patients.find(under('', 'aliases.'), { session }).toArray()
  const appointments = await db.appointments.find(under(''), { session }).toArray()
  const abandonedPayments = await db.abandonedPayments.find(under(''), { session }).toArray()
  const unpaidCheckouts = await db.checkouts
    .find(under('details.', 'otherTabs.details.'), { session })
    .toArray()
  const messages = await db.contactSubmissions.find(under(''), { session }).toArray()
  const waitlist = await db.waitlist.find(under(''), { session }).toArray()
  const consents = await db.consents.find({ phone: any }, { session }).toArray()
  const forms: Identity[] = [
    ...consents,
    ...waitlist,
    ...abandonedPayments,
    // One form can hold two people's details, from two tabs.
    ...unpaidCheckouts
      .flatMap((checkout) => [checkout, ...(checkout.otherTabs ?? [])])
      .flatMap(({ details }) => details ?? [])
      .filter(isUnder),
  ]
  const identities = [
    ...appointments,
    ...patients.flatMap(identitiesOf).filter(isUnder),
    ...forms,
    ...messages.map(writerOf),
  ]
  return {
    patients,
    appointments,
    abandonedPayments,
    unpaidCheckouts,
    waitlist,
    consents,
    messages,
    forms,
    identities,
  }
}

export async function signInsOf(
  { db: { mongo } }: Deps,
  addresses: string[],
  session?: ClientSession,
) {
  const { Users, Sessions, VerificationTokens } = PATIENT_COLLECTIONS
  const find = (collection: string, filter: object) =>
    mongo.collection(collection).find(filter, { session }).toArray()
  const signIns = await find(Users, { email: { $in: addresses } })
  return {
    signIns,
    sessions: await find(Sessions, { userId: { $in: signIns.map(({ _id }) => _id) } }),
    signInLinks: await find(VerificationTokens, { identifier: { $in: addresses } }),
  }
}
