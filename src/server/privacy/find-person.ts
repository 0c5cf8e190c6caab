import type { ClientSession } from 'mongodb'
import { refusals } from '@/domain/refusals'
import { emailField } from '@/domain/fields'
import { nameWords, sameName } from '@/domain/patients/name'
import { PATIENT_COLLECTIONS } from '@/server/account/auth-options'
import type { Deps } from '@/server/deps'
import { toE164 } from '@/server/phone'

export interface Person {
  /** A phone or an e-mail address. */
  contact: string
  /** A family shares both, so a name narrows it to one of them. */
  name?: string
}

export interface Identity {
  fullName: string
  phone?: string
  email?: string | null
}

export const contactsOf = (records: Identity[]) => [
  ...new Set(records.flatMap(({ phone, email }) => [phone ?? '', email ?? '']).filter(Boolean)),
]

const FORM_CONTACTS = [
  'details.phone',
  'details.email',
  'otherTabs.details.phone',
  'otherTabs.details.email',
]

/** Everything that names somebody under these phones and addresses. */
async function recordsUnder({ db }: Deps, contacts: string[], session?: ClientSession) {
  const any = { $in: contacts }
  const either = { $or: [{ phone: any }, { email: any }] }
  const appointments = await db.appointments.find(either, { session }).toArray()
  const abandonedPayments = await db.abandonedPayments.find(either, { session }).toArray()
  const unpaidCheckouts = await db.checkouts
    .find({ $or: FORM_CONTACTS.map((path) => ({ [path]: any })) }, { session })
    .toArray()
  const messages = await db.contactSubmissions.find({ email: any }, { session }).toArray()
  const bookings: Identity[] = [
    ...appointments,
    ...abandonedPayments,
    // One form can hold two people's details, from two tabs.
    ...unpaidCheckouts
      .flatMap((checkout) => [checkout, ...(checkout.otherTabs ?? [])])
      .flatMap(({ details }) => details ?? [])
      .filter(({ phone, email }) => contacts.includes(phone) || contacts.includes(email)),
  ]
  const identities = [...bookings, ...messages.map(writerOf)]
  return { appointments, abandonedPayments, unpaidCheckouts, messages, bookings, identities }
}

const writerOf = ({ name, email }: { name: string; email: string }): Identity => ({
  fullName: name,
  email,
})

/** Follows the person from the typed contact to the other phones and addresses used under their name. */
async function followContacts(deps: Deps, typed: string, name?: string, session?: ClientSession) {
  let found = await recordsUnder(deps, [typed], session)
  const names = name ? [name] : found.identities.map(({ fullName }) => fullName)
  const isThem = ({ fullName }: Identity) =>
    names.some((each) => each === fullName || sameName(each, fullName))

  let contacts = [typed]
  for (;;) {
    const reached = [...new Set([typed, ...contactsOf(found.identities.filter(isThem))])]
    if (reached.length === contacts.length) return { ...found, contacts, isThem }
    contacts = reached
    found = await recordsUnder(deps, contacts, session)
  }
}

async function signInsOf({ db: { mongo } }: Deps, addresses: string[], session?: ClientSession) {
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

/** Every record of a person or, with no name, of everyone who used the contact. */
export async function findPerson(deps: Deps, { contact, name }: Person, session?: ClientSession) {
  const { db } = deps
  const typed = toE164(contact) ?? emailField.safeParse(contact).data
  if (!typed) throw refusals.noContact()
  const named = name?.trim()
  const { contacts, isThem, ...found } = await followContacts(deps, typed, named, session)

  // An address's sign-in and its other mail are the person's, unless a relative books with it too.
  const shared = contactsOf(found.bookings.filter((booking) => !isThem(booking)))
  const nameIsUnknown = !!named && !found.identities.some(isThem)
  const ownContacts = nameIsUnknown ? [] : contacts.filter((each) => !shared.includes(each))
  // People sign a message with less than the name that they book under.
  const theirWords = found.identities.filter(isThem).flatMap(({ fullName }) => nameWords(fullName))
  const couldBeThem = ({ fullName }: Identity) =>
    !named || nameWords(fullName).every((word) => theirWords.includes(word))
  const wroteIt = (writer: Identity) =>
    isThem(writer) || (ownContacts.includes(writer.email ?? '') && couldBeThem(writer))

  const appointments = found.appointments.filter(isThem)
  const messages = found.messages.filter((message) => wroteIt(writerOf(message)))
  const ofAppointments = { appointment: { $in: appointments.map(({ _id }) => _id) } }
  const paidCheckouts = await db.checkouts
    .find({ token: { $in: appointments.map(({ token }) => token) } }, { session })
    .toArray()
  const records = {
    appointments,
    abandonedPayments: found.abandonedPayments.filter(isThem),
    checkouts: [
      ...paidCheckouts,
      ...found.unpaidCheckouts.filter(({ details }) => details && isThem(details)),
    ],
    // What they typed into a form that a relative then took over.
    sharedForms: found.unpaidCheckouts
      .filter(({ details }) => details && !isThem(details))
      .flatMap(({ _id, otherTabs }) => (otherTabs ?? []).map((tab) => ({ ...tab, checkout: _id })))
      .filter(({ details }) => isThem(details)),
    deskPayments: await db.payments.find(ofAppointments, { session }).toArray(),
    messages,
    mailSent: await db.outbox
      .find({ $or: [ofAppointments, { to: { $in: ownContacts } }] }, { session })
      .toArray(),
    ...(await signInsOf(deps, ownContacts, session)),
  }
  return {
    records,
    matched: [...found.bookings.filter(isThem), ...messages.map(writerOf)],
    others: [
      ...found.bookings.filter((booking) => !isThem(booking)),
      ...found.messages.map(writerOf).filter((writer) => !wroteIt(writer)),
    ],
    isEmpty: Object.values(records).every((list) => list.length === 0),
  }
}
