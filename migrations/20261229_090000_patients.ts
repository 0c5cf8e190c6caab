// Makes a patient of each phone and name among the appointments, and links those to it. It runs
// outside the transaction, and can be interrupted and run again.
import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { ObjectId } from 'mongodb'
import { identityOf, type Person } from '@/domain/patients/identity'
import { openDatabase, type Database } from '@/server/db/database'
import { lookupFields } from '@/server/patients/lookup-fields'
import { takePatientNumbers } from '@/server/patients/patient-numbers'

const BATCH = 1000

type Visit = Person & { _id: ObjectId; email?: string | null; createdAt: Date }
type Found = Omit<Visit, '_id'> & { visits: ObjectId[] }

/** In order of their first booking, each with the name and address that they last gave. */
async function findPeople(db: Database) {
  const people = new Map<string, Found>()
  const unlinked = db.appointments
    .find({ patient: null, phone: { $gt: '' } })
    .project<Visit>({ fullName: 1, phone: 1, email: 1, createdAt: 1 })
    .sort({ createdAt: 1 })
  for await (const { _id, ...visit } of unlinked) {
    const known = people.get(identityOf(visit)) ?? { ...visit, visits: [] }
    known.visits.push(_id)
    people.set(identityOf(visit), {
      ...known,
      fullName: visit.fullName,
      email: visit.email || known.email,
    })
  }
  return [...people.values()]
}

async function link(db: Database, people: Found[]) {
  const stored = await db.patients.find({ identities: { $in: people.map(identityOf) } }).toArray()
  const ids = new Map(
    stored.flatMap(({ _id, identities }) => (identities ?? []).map((each) => [each, _id])),
  )
  const missing = people.filter((person) => !ids.has(identityOf(person)))
  if (missing.length > 0) {
    const first = await takePatientNumbers(db, missing.length)
    const patients = missing.map(({ fullName, phone, email, createdAt }, index) => {
      const named = { fullName, phone, number: first + index }
      return {
        ...{ _id: new ObjectId(), ...named, email: email || null, ...lookupFields(named) },
        ...{ onlyFromBooking: true, createdAt, updatedAt: createdAt },
      }
    })
    await db.patients.insertMany(patients)
    for (const patient of patients) ids.set(identityOf(patient), patient._id)
  }
  await db.appointments.bulkWrite(
    people.map((person) => ({
      updateMany: {
        filter: { _id: { $in: person.visits } },
        update: { $set: { patient: ids.get(identityOf(person)) } },
      },
    })),
  )
}

export async function up({ payload }: MigrateUpArgs) {
  const db = openDatabase(payload)
  const people = await findPeople(db)
  while (people.length > 0) await link(db, people.splice(0, BATCH))
}

export const down = () => Promise.reject(new Error('Restore the backup from before the upgrade.'))
