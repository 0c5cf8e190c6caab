import { randomUUID } from 'node:crypto'
import { ObjectId, type ClientSession } from 'mongodb'
import { clinicClock, slotStart } from '@/domain/clinic-time'
import { joinEntry } from '@/domain/import/register-entry'
import type { Person } from '@/domain/patients/identity'
import type { StoredPatient } from '@/server/db/documents'
import { recordChange } from '@/server/db/report-changes'
import type { Deps } from '@/server/deps'
import { readPeople, type NewPatient } from './people'
import { readRegister } from './read-register'
import { markOf, type Result, type TableImport } from './table-import'

const AUTHOR = 'The register'

interface Note {
  patient?: ObjectId
  date: string
  text: string
}

/** Each with a first version, which keeps these words if a practitioner edits them. */
async function addNotes({ db, now }: Deps, session: ClientSession, written: Note[]) {
  const stamps = { createdAt: now(), updatedAt: now() }
  const notes = written.flatMap(({ patient, ...note }) =>
    patient
      ? {
          _id: new ObjectId(),
          patient,
          ...note,
          writtenBy: AUTHOR,
          revision: randomUUID(),
          ...stamps,
        }
      : [],
  )
  if (notes.length === 0) return
  await db.visitNotes.insertMany(notes, { session })
  await db.noteVersions.insertMany(
    notes.map(({ _id: parent, ...version }) => ({ parent, version, ...stamps })),
    { session },
  )
}

export async function importRegister(job: TableImport) {
  const { db, now } = job.deps
  const today = clinicClock(now()).date
  await job.inBatches(await readRegister(job), async (batch, session) => {
    const firsts = batch.flatMap((rows) => rows[0]?.entry ?? [])
    const people = await readPeople(job.run, firsts, session)
    const results: Result[] = []
    const entries: NewPatient[] = []
    const notes: { person: Person; date: string; text: string }[] = []
    const changes = new Map<StoredPatient, Partial<StoredPatient>>()

    for (const rows of batch) {
      const person = rows[0]?.entry
      if (!person) continue
      if (people.isRemoved(person)) {
        for (const { row } of rows) results.push({ row, outcome: 'removed' })
        continue
      }
      const stored = people.find(person)
      // Two names in the register can lead to one record, after a merge.
      const changed = { ...(stored && changes.get(stored)) }
      // A register may have a row for each visit, and what was written keeps its day.
      const linesOn = new Map<string, string[]>()
      for (const [index, { row, entry }] of rows.entries()) {
        const joined = joinEntry({ ...stored, ...changed }, entry, (fact) =>
          markOf(fact).slice(0, 8),
        )
        const isNew = index === 0 && !stored && !people.isForeseen(person)
        const isKnown = joined.addsNothing && Object.keys(changed).length === 0
        results.push({ row, outcome: isKnown ? 'known' : isNew ? 'added' : 'joined' })
        if (!isKnown) Object.assign(changed, joined.fields)
        const day = entry.registeredOn ?? today
        linesOn.set(day, [...(linesOn.get(day) ?? []), ...joined.note])
      }
      const [since] = rows.flatMap(({ entry }) => entry.registeredOn ?? []).sort()
      const createdAt = since ? slotStart({ date: since, time: '00:00' }) : now()
      if (stored && Object.keys(changed).length > 0)
        changes.set(stored, { ...changed, ...(createdAt < stored.createdAt && { createdAt }) })
      const { fullName, phone } = person
      entries.push({ ...changed, fullName, phone, createdAt })
      for (const [date, lines] of linesOn)
        if (lines.length > 0) notes.push({ person, date, text: lines.join('\n') })
    }

    await people.add(entries)
    if (!session) return results
    const updates = [...changes].map(([{ _id }, changed]) => ({
      updateOne: {
        filter: { _id },
        update: { $set: { ...changed, onlyFromBooking: false, updatedAt: now() } },
      },
    }))
    if (updates.length > 0) {
      await db.patients.bulkWrite(updates, { session })
      // The register may show that they were no new patients.
      await recordChange(job.deps, session, { patients: [...changes.keys()].map(({ _id }) => _id) })
    }
    await addNotes(
      job.deps,
      session,
      notes.map(({ person, ...note }) => ({ patient: people.find(person)?._id, ...note })),
    )
    return results
  })
}
