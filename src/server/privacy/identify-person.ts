import { ObjectId, type ClientSession } from 'mongodb'
import { emailField } from '@/domain/fields'
import { sameName } from '@/domain/patients/name'
import type { PrivacySubject } from '@/domain/patients/privacy-match'
import { refusals } from '@/domain/refusals'
import type { StoredPatient } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { toE164 } from '@/server/phone'
import { idsOf } from './patient-records'
import { contactsOf, identitiesOf, recordsUnder, type Identity } from './records-under'

export const isNamed =
  (names: string[]) =>
  ({ fullName }: Identity) =>
    names.some((each) => each === fullName || sameName(each, fullName))

interface Start {
  patients: StoredPatient[]
  names: string[]
  contacts: string[]
}

/** Follows the person from the typed contact to the other phones and addresses used under their name. */
async function fromContact(
  deps: Deps,
  { contact = '', name }: PrivacySubject,
  session?: ClientSession,
): Promise<Start> {
  const typed = toE164(contact) ?? emailField.safeParse(contact).data
  if (!typed) throw refusals.noContact()
  let found = await recordsUnder(deps, [typed], session)
  const names = name?.trim() ? [name.trim()] : found.identities.map(({ fullName }) => fullName)
  const isThem = isNamed(names)

  let contacts = [typed]
  for (;;) {
    const reached = [...new Set([typed, ...contactsOf(found.identities.filter(isThem))])]
    if (reached.length === contacts.length) break
    contacts = reached
    found = await recordsUnder(deps, contacts, session)
  }
  const candidates = [
    ...idsOf(found.patients),
    ...found.appointments.filter(isThem).flatMap(({ patient }) => patient ?? []),
  ]
  const patients = await deps.db.patients.find({ _id: { $in: candidates } }, { session }).toArray()
  return { patients: patients.filter((each) => identitiesOf(each).some(isThem)), names, contacts }
}

async function fromPatient({ db }: Deps, id: string, session?: ClientSession): Promise<Start> {
  const patient = await db.patients.findOne({ _id: new ObjectId(id) }, { session })
  if (!patient) throw refusals.unknownPatient()
  return { patients: [patient], names: [], contacts: [] }
}

/**
 * Whom a request is about: their records and visits, and the names and contacts to look under for
 * the rest. A name typed on a visit is not one of them, since it may be the relative's who booked.
 */
export async function identifyPerson(deps: Deps, subject: PrivacySubject, session?: ClientSession) {
  const { patients, names, contacts } = subject.patient
    ? await fromPatient(deps, subject.patient, session)
    : await fromContact(deps, subject, session)
  const recorded = patients.flatMap(identitiesOf)
  const visits = await deps.db.appointments
    .find({ patient: { $in: idsOf(patients) } }, { session })
    .toArray()
  return {
    patients,
    visits,
    names: [...names, ...recorded.map(({ fullName }) => fullName)],
    contacts: [...new Set([...contacts, ...contactsOf([...recorded, ...visits])])],
  }
}
