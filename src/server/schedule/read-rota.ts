import type { Practitioner } from '@/domain/schedule/practitioner'
import { spanBetween } from '@/domain/schedule/spans'
import { toTimetable } from '@/domain/schedule/timetable'
import type { Database } from '@/server/db/database'
import type { StoredPractitioner, StoredTimeBlock } from '@/server/db/documents'

const AS_ADDED = { _id: 1 } as const

const toPractitioners = (stored: StoredPractitioner[]): Practitioner[] =>
  stored.map(({ _id, name, sex, services, hours, leave, retired, account }) => ({
    ...{ id: _id.toHexString(), name, sex },
    services: (services ?? []).map((id) => id.toHexString()),
    hours: toTimetable({ periods: hours }).periods,
    leave: (leave ?? []).map(({ from, until, fromTime = null, untilTime = null }) => ({
      ...{ from, fromTime, untilTime },
      until: until || from,
    })),
    retired: !!retired,
    account: account?.toHexString() ?? null,
  }))

/** Retired ones too, in the order in which they were added. */
export const readPractitioners = async (db: Database) =>
  toPractitioners(await db.practitioners.find().sort(AS_ADDED).toArray())

export interface RotaRows {
  practitioners: StoredPractitioner[]
  blocks: StoredTimeBlock[]
}

/** Who works here, and the time that is blocked from `first` to `last`. */
export const rotaQueries = (db: Database, first: string, last: string) => ({
  practitioners: { from: db.practitioners.collectionName, pipeline: [{ $sort: AS_ADDED }] },
  blocks: {
    from: db.timeBlocks.collectionName,
    pipeline: [{ $match: { date: { $gte: first, $lte: last } } }],
  },
})

export const toRota = ({ practitioners, blocks }: RotaRows) => ({
  practitioners: toPractitioners(practitioners),
  blocks: blocks.map(({ _id, date, from, until, practitioner, reason }) => ({
    ...{ id: _id.toHexString(), date, ...spanBetween(from, until) },
    practitioner: practitioner?.toHexString() ?? null,
    reason: reason || null,
  })),
})

export type Rota = ReturnType<typeof toRota>
