import type { ClientSession } from 'mongodb'
import { identityOf } from '@/domain/patients/identity'
import { nameWords } from '@/domain/patients/name'
import type { PrivacySubject } from '@/domain/patients/privacy-match'
import type { Deps } from '@/server/deps'
import { identifyPerson, isNamed } from './identify-person'
import { byId, idsOf, readPatientRecords } from './patient-records'
import {
  contactsOf,
  identitiesOf,
  recordsUnder,
  signInsOf,
  writerOf,
  type Identity,
} from './records-under'

/** Every record of a patient or a named person or, with no name, of everyone who used the contact. */
export async function findPerson(deps: Deps, subject: PrivacySubject, session?: ClientSession) {
  const { db } = deps
  const { patients, visits, names, contacts } = await identifyPerson(deps, subject, session)
  const found = await recordsUnder(deps, contacts, session)

  const relatives = found.patients.filter(
    ({ _id }) => !patients.some((each) => each._id.equals(_id)),
  )
  // A namesake at the same address is told apart by their phone.
  const isRelative = ({ fullName, phone = '' }: Identity) =>
    relatives.some(({ identities }) => identities?.includes(identityOf({ fullName, phone })))
  const isThem = (each: Identity) => isNamed(names)(each) && !isRelative(each)

  const appointments = [
    ...visits,
    ...found.appointments.filter((each) => !each.patient && isThem(each)),
  ]
  const theirs = [...appointments, ...patients.flatMap(identitiesOf), ...found.forms.filter(isThem)]
  const others = [
    ...found.appointments.filter(({ _id }) => !appointments.some((each) => each._id.equals(_id))),
    ...relatives.flatMap(identitiesOf),
    ...found.forms.filter((form) => !isThem(form)),
  ]

  // An address's sign-in and its other mail are the person's, unless a relative books with it too.
  const isKnown = theirs.length > 0 || found.identities.some(isThem)
  const isOnePerson = !!(subject.patient ?? subject.name?.trim())
  const shared = contactsOf(others)
  const ownContacts =
    isKnown || !isOnePerson ? contacts.filter((each) => !shared.includes(each)) : []
  // People sign a message with less than the name that they book under.
  const theirWords = names.flatMap(nameWords)
  const couldBeThem = ({ fullName }: Identity) =>
    !isOnePerson || nameWords(fullName).every((word) => theirWords.includes(word))
  const couldBeRelative = isNamed(relatives.map(({ fullName }) => fullName))
  const wroteIt = (writer: Identity) =>
    (isThem(writer) && !couldBeRelative(writer)) ||
    ownContacts.includes(writer.phone ?? '') ||
    (ownContacts.includes(writer.email ?? '') && couldBeThem(writer))

  const messages = found.messages.filter((message) => wroteIt(writerOf(message)))
  const ofAppointments = { appointment: { $in: idsOf(appointments) } }
  const paidCheckouts = await db.checkouts
    .find({ token: { $in: appointments.map(({ token }) => token) } }, { session })
    .toArray()
  const linked = await readPatientRecords(deps, idsOf(patients), session)
  const bills = linked.flatMap(({ collection, rows }) => (collection === 'bills' ? rows : []))
  // A bill can be mailed to an address that is on no record.
  const ofBills = { bill: { $in: idsOf(bills) } }
  // An offer is about no appointment, nor is a deleted one's news, and a relative may share their address.
  const underContacts = { $or: [{ to: { $in: contacts } }, { phone: { $in: contacts } }] }
  const addressed = await db.outbox
    .find({ fullName: { $exists: true }, ...underContacts }, { session })
    .toArray()
  const underTheirName = byId(
    addressed.filter(({ fullName, phone }) =>
      isThem({ fullName: fullName ?? '', phone: phone ?? '' }),
    ),
  )
  const records = {
    patients,
    appointments,
    abandonedPayments: found.abandonedPayments.filter(isThem),
    waitlist: found.waitlist.filter(isThem),
    checkouts: [
      ...paidCheckouts,
      ...found.unpaidCheckouts.filter(({ details }) => details && isThem(details)),
    ],
    // What they typed into a form that a relative then took over.
    sharedForms: found.unpaidCheckouts
      .filter(({ details }) => details && !isThem(details))
      .flatMap(({ _id, otherTabs }) => (otherTabs ?? []).map((tab) => ({ ...tab, checkout: _id })))
      .filter(({ details }) => isThem(details)),
    deskPayments: await db.payments.find({ $or: [ofAppointments, ofBills] }, { session }).toArray(),
    messages,
    whatsAppConsents: found.consents.filter(isThem),
    whatsAppNumbers: await db.whatsAppNumbers
      .find({ _id: { $in: ownContacts } }, { session })
      .toArray(),
    mailSent: await db.outbox
      .find(
        { $or: [ofAppointments, ofBills, underTheirName, { to: { $in: ownContacts } }] },
        { session },
      )
      .toArray(),
    ...(await signInsOf(deps, ownContacts, session)),
  }
  return {
    records,
    linked,
    matched: [...theirs, ...messages.map(writerOf)],
    others: [...others, ...found.messages.map(writerOf).filter((writer) => !wroteIt(writer))],
    sharesContact: contactsOf(theirs).some((each) => shared.includes(each)),
    isEmpty: Object.values(records).every((list) => list.length === 0),
  }
}

export type FoundPerson = Awaited<ReturnType<typeof findPerson>>
