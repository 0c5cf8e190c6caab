import type { Practitioner } from '@/domain/schedule/practitioner'
import { spanBetween } from '@/domain/schedule/spans'
import { toTimetable } from '@/domain/schedule/timetable'
import type { Database } from '@/server/db/database'

/** Retired ones too, in the order in which they were added. */
export async function readPractitioners(db: Database): Promise<Practitioner[]> {
  const stored = await db.practitioners.find().sort({ _id: 1 }).toArray()
  return stored.map(({ _id, name, sex, services, hours, leave, retired, account }) => ({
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
}

/** Who works here, and the time that is blocked from `first` to `last`. */
export async function readRota(db: Database, first: string, last = first) {
  const [practitioners, blocks] = await Promise.all([
    readPractitioners(db),
    db.timeBlocks.find({ date: { $gte: first, $lte: last } }).toArray(),
  ])
  return {
    practitioners,
    blocks: blocks.map(({ _id, date, from, until, practitioner, reason }) => ({
      ...{ id: _id.toHexString(), date, ...spanBetween(from, until) },
      practitioner: practitioner?.toHexString() ?? null,
      reason: reason || null,
    })),
  }
}

export type Rota = Awaited<ReturnType<typeof readRota>>
