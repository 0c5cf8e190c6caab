import type { AnyBulkWriteOperation, ObjectId } from 'mongodb'
import { APPOINTMENT_STATUSES, ownsSeat } from '@/domain/appointments/appointment'
import { after, clinicClock, eachDay, MINUTE } from '@/domain/clinic-time'
import { sum } from '@/domain/money/paise'
import type { Figure } from '@/domain/reports/figures'
import { weeksCovering, type Range } from '@/domain/reports/range'
import type { DaySums, ReportDay } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { dropChangedDays } from './drop-changed-days'
import { READERS, type Entry } from './read-entries'

/** Raise it when a figure's meaning changes, and every day is summed again. */
const FORMAT = 2
/** A transaction that began before midnight has ended by then. */
const SETTLED_AFTER = 10 * MINUTE

export type SummedDay = DaySums & { day: string }

/** It leaves out those whom an imported register knew before they booked here: they are never new. */
async function readFirstVisits({ db }: Deps, patients: ObjectId[]) {
  if (patients.length === 0) return new Map<string, string>()
  const status = { $in: APPOINTMENT_STATUSES.filter(ownsSeat) }
  const firsts = await db.appointments
    .aggregate<{ _id: ObjectId; date: string; bookedAt: Date }>(
      [
        { $match: { patient: { $in: patients }, status } },
        { $group: { _id: '$patient', date: { $min: '$date' }, bookedAt: { $min: '$createdAt' } } },
      ],
      { hint: { patient: 1, date: 1 } },
    )
    .toArray()
  const registered = await db.patients
    .find({ _id: { $in: patients }, 'importedFacts.0': { $exists: true } })
    .project<{ _id: ObjectId; createdAt: Date }>({ createdAt: 1 })
    .toArray()
  const knownSince = new Map(registered.map(({ _id, createdAt }) => [_id.toHexString(), createdAt]))
  return new Map(
    firsts.flatMap(({ _id, date, bookedAt }) => {
      const since = knownSince.get(_id.toHexString())
      const wasKnown = since && since < bookedAt && clinicClock(since).date < date
      return wasKnown ? [] : [[_id.toHexString(), date] as const]
    }),
  )
}

function sumDay(day: string, entries: Entry[], firstVisits: Map<string, string>): DaySums {
  const totals = new Map<string, DaySums['totals'][number]>()
  for (const [figure, key, value] of entries.flatMap(({ parts }) => parts)) {
    const [, , before = 0, rows = 0] = totals.get(`${figure} ${key}`) ?? []
    totals.set(`${figure} ${key}`, [figure, key, before + value, rows + 1])
  }
  const patients = [...new Set(entries.flatMap(({ patient }) => patient?.toHexString() ?? []))]
  return {
    format: FORMAT,
    totals: [...totals.values()],
    newPatients: patients.filter((id) => firstVisits.get(id) === day),
    otherPatients: patients.filter((id) => firstVisits.get(id) !== day),
  }
}

async function sumDays(deps: Deps, range: Range) {
  const entries = (await Promise.all(READERS.map(({ read }) => read(deps, range)))).flat()
  const firstVisits = await readFirstVisits(
    deps,
    entries.flatMap(({ patient }) => patient ?? []),
  )
  return eachDay(range.from, range.to).map((day) => ({
    day,
    sums: sumDay(
      day,
      entries.filter((entry) => entry.day === day),
      firstVisits,
    ),
  }))
}

/** Writes nothing if the day was dropped while it was being summed. */
const keep = (_id: string, sums: DaySums, read?: ReportDay): AnyBulkWriteOperation<ReportDay> => ({
  updateOne: read
    ? { filter: { _id, version: read.version }, update: { $set: { sums } } }
    : { filter: { _id }, update: { $setOnInsert: { sums, version: 0 } }, upsert: true },
})

/** The sums of each day, in order. Those of past days are kept until something changes them. */
export async function readSums(deps: Deps, { from, to }: Range): Promise<SummedDay[]> {
  const { reportDays } = deps.db
  const firstUnsettled = clinicClock(after(deps.now(), -SETTLED_AFTER)).date
  await dropChangedDays(deps)
  const stored = await reportDays
    .find({ _id: { $gte: from, $lte: to } })
    .batchSize(2000)
    .toArray()
  const storedOn = new Map(stored.map((each) => [each._id, each]))
  const known = new Map(
    stored.flatMap(({ _id, sums }) => (sums?.format === FORMAT ? [[_id, sums] as const] : [])),
  )

  const days = eachDay(from, to)
  // A week at a time, so that other requests run in between.
  for (const week of weeksCovering(days.filter((day) => !known.has(day)))) {
    const summed = await sumDays(deps, week)
    for (const { day, sums } of summed) known.set(day, sums)
    const writes = summed
      .filter(({ day }) => day < firstUnsettled)
      .map(({ day, sums }) => keep(day, sums, storedOn.get(day)))
    if (writes.length > 0) await reportDays.bulkWrite(writes)
  }
  return days.flatMap((day) => {
    const sums = known.get(day)
    return sums ? { day, ...sums } : []
  })
}

/** For keys that need no `keyOf`, such as a method. */
export const totalOn = (days: DaySums[], figure: Figure, key?: string) =>
  sum(
    days.flatMap(({ totals }) =>
      totals
        .filter((each) => each[0] === figure && (key ?? each[1]) === each[1])
        .map((each) => each[2]),
    ),
  )

export async function readFirstDay({ db }: Deps) {
  const first = await db.appointments.findOne({}, { sort: { date: 1 }, projection: { date: 1 } })
  return first?.date ?? null
}
