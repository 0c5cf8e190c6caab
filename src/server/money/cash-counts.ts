import { ObjectId } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import { describeCount, differenceOf } from '@/domain/money/cash-count'
import { sum } from '@/domain/money/paise'
import { refusals } from '@/domain/refusals'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { StoredCashCount } from '@/server/db/documents'
import { inTransaction, lockKey } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { staffNamed } from './desk-payments'
import { readMovements } from './read-takings'

type Cash = StoredCashCount['movements']

const NEWEST_FIRST = { day: -1, createdAt: -1, _id: -1 } as const

async function readCash(deps: Deps, day: string): Promise<Cash> {
  const movements = await readMovements(deps, day, day)
  return movements
    .filter(({ method }) => method === 'cash')
    .map(({ id, amount }) => ({ id, amount }))
}

function changesBetween(counted: Cash, now: Cash) {
  const onlyIn = (these: Cash, others: Cash) =>
    these.filter(({ id }) => !others.some((other) => other.id === id))
  return [
    ...onlyIn(now, counted).map((each) => ({ ...each, voided: false })),
    ...onlyIn(counted, now).map((each) => ({ ...each, voided: true })),
  ]
}

interface NewCount {
  day: string
  countedPaise: number
  floatPaise: number
  note?: string | null
}

/** Keeps a count of the cash box. It locks nothing: the day can still take money, and be counted again. */
export async function closeDay(deps: Deps, actor: Actor, input: NewCount) {
  const { db, now } = deps
  const { day, countedPaise, floatPaise } = input
  if (day > clinicClock(now()).date) throw refusals.dayToCome()
  const [movements, counter] = await Promise.all([readCash(deps, day), staffNamed(deps, actor)])
  const count: StoredCashCount = {
    ...{ _id: new ObjectId(), day, countedPaise, floatPaise, movements, note: input.note || null },
    ...{ countedBy: counter.id, counterName: counter.name, createdAt: now() },
    takenPaise: sum(movements.map(({ amount }) => amount)),
  }
  await inTransaction(db, async (session) => {
    await lockKey(db, session, `cash:${day}`)
    const last = await db.cashCounts.findOne({ day }, { session, sort: NEWEST_FIRST })
    const isRepeat =
      last &&
      (['countedPaise', 'floatPaise', 'note', 'counterName'] as const).every(
        (name) => last[name] === count[name],
      ) &&
      changesBetween(last.movements, movements).length === 0
    if (isRepeat) return
    await db.cashCounts.insertOne(count, { session })
    await recordAudit(deps, session, {
      ...{ actor, action: 'closed the day', subject: 'payments' },
      detail: `${day}: ${describeCount(count)}`,
    })
  })
  return { takenPaise: count.takenPaise, differencePaise: differenceOf(count) }
}

/** A day's counts, newest first, and the cash that was recorded or voided after the last. */
export async function readClosing(deps: Deps, day: string) {
  const { cashCounts } = deps.db
  const latest = await cashCounts.findOne({ day: { $lte: day } }, { sort: NEWEST_FIRST })
  const floatPaise = latest?.floatPaise ?? 0
  if (latest?.day !== day) return { floatPaise, counts: [], since: [] }
  return {
    floatPaise,
    counts: await cashCounts.find({ day }).sort(NEWEST_FIRST).toArray(),
    since: changesBetween(latest.movements, await readCash(deps, day)),
  }
}
