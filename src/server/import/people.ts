import { ObjectId, type ClientSession } from 'mongodb'
import { emailField, nameField } from '@/domain/fields'
import { isBlank, readWith, refuseRow } from '@/domain/import/cells'
import { identityOf, type Person } from '@/domain/patients/identity'
import type { StoredPatient } from '@/server/db/documents'
import { lookupFields } from '@/server/patients/lookup-fields'
import { takePatientNumbers } from '@/server/patients/patient-numbers'
import { toE164 } from '@/server/phone'
import { markOf, type Run } from './table-import'

export function readName(cell: string) {
  return isBlank(cell) ? refuseRow('It has no name.') : readWith(nameField, cell)
}

export const readEmail = (cell: string) => (isBlank(cell) ? null : readWith(emailField, cell))

/** A spreadsheet may have taken it for a number. */
export const phoneIn = (cell: string) => toE164(cell.replace(/^'|(?<=^\d+)\.0+$/g, ''))

export function readPhone(cell: string) {
  if (isBlank(cell)) refuseRow('It has no phone number.')
  if (/\de\+\d+$/i.test(cell))
    refuseRow('The spreadsheet has rounded the phone number, as in 9.19E+11. Type it again.')
  return (
    phoneIn(cell) ?? refuseRow('No such phone number can exist. A landline needs its area code.')
  )
}

const personMark = (person: Person) => markOf('person', identityOf(person))

export type NewPatient = Person & Partial<StoredPatient> & { createdAt: Date }

/**
 * The records of a batch's people. A person's mark names the record that they were imported into, so
 * it outlasts a corrected phone, and shows that they were erased or deleted.
 */
export async function readPeople(run: Run, people: Person[], session?: ClientSession) {
  const { db, now } = run.deps
  const marks = await db.importMarks
    .find({ _id: { $in: people.map(personMark) } }, { session })
    .toArray()
  const recordOf = new Map(marks.map(({ _id, record }) => [_id, record?.toHexString()]))
  const theirs = [
    { _id: { $in: marks.flatMap(({ record }) => record ?? []) } },
    { identities: { $in: people.map(identityOf) } },
  ]
  const stored = await db.patients.find({ $or: theirs, erasedAt: null }, { session }).toArray()
  const byKey = new Map<string, StoredPatient>()
  const remember = (patient: StoredPatient) => {
    for (const key of [patient._id.toHexString(), ...(patient.identities ?? [])])
      byKey.set(key, patient)
  }
  stored.forEach(remember)

  const find = (person: Person) => byKey.get(recordOf.get(personMark(person)) ?? identityOf(person))

  /** Gives a record to each who has none, from their first entry, and marks them all. */
  async function add(entries: NewPatient[]) {
    const firsts = new Map(entries.toReversed().map((entry) => [personMark(entry), entry]))
    const unmarked = [...firsts].filter(([mark]) => !recordOf.has(mark)).reverse()
    if (!session) for (const [mark] of unmarked) run.foreseen.add(mark)
    if (!session || unmarked.length === 0) return

    const strangers = unmarked.flatMap(([, entry]) => (find(entry) ? [] : entry))
    const first = strangers.length > 0 ? await takePatientNumbers(db, strangers.length) : 0
    const patients = strangers.map((entry, index): StoredPatient => {
      const numbered = { ...entry, number: first + index }
      return { _id: new ObjectId(), ...numbered, ...lookupFields(numbered), updatedAt: now() }
    })
    if (patients.length > 0) await db.patients.insertMany(patients, { session })
    patients.forEach(remember)
    await db.importMarks.insertMany(
      unmarked.map(([_id, entry]) => ({ _id, record: find(entry)?._id })),
      { session },
    )
  }

  return {
    ...{ find, add },
    /** The ids of those who had a record before this batch. */
    existing: stored.map(({ _id }) => _id),
    isRemoved: (person: Person) => recordOf.has(personMark(person)) && !find(person),
    isForeseen: (person: Person) => run.foreseen.has(personMark(person)),
  }
}

/**
 * Forces a write conflict with a merge, a deletion or an erasure of any of them. A booking's own
 * corrections no longer rename a record that an import has added to.
 */
export async function claimPatients({ deps }: Run, ids: ObjectId[], session: ClientSession) {
  if (ids.length === 0) return
  const $set = { onlyFromBooking: false, updatedAt: deps.now() }
  await deps.db.patients.updateMany({ _id: { $in: ids } }, { $set }, { session })
}
