// Figures that are not kept in a day's sums, because they change without anything happening on that day.
import { differenceOf } from '@/domain/money/cash-count'
import { instantsOf, type Range } from '@/domain/reports/range'
import type { StoredBill, StoredCashCount } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { totalOn, type SummedDay } from './read-sums'

const DUE = { number: 1, issuedOn: 1, patientName: 1, balancePaise: 1 }

/** What is owed now, on the bills issued by the range's end. */
export async function readUnpaidBills({ db }: Deps, { from, to }: Range) {
  const bills = await db.bills
    .find({ balancePaise: { $gt: 0 }, issuedOn: { $lte: to } }, { hint: { balancePaise: 1 } })
    .project<Pick<StoredBill, '_id' | keyof typeof DUE>>(DUE)
    .toArray()
  return bills.map((bill) => ({ ...bill, key: bill.issuedOn < from ? 'earlier' : 'within' }))
}

/** The days that were counted, by their last count, and those that took cash and were not. */
export async function readCashDays({ db }: Deps, { from, to }: Range, days: SummedDay[]) {
  const counts = await db.cashCounts
    .find({ day: { $gte: from, $lte: to } })
    .sort({ day: 1, createdAt: 1, _id: 1 })
    .project<Omit<StoredCashCount, 'movements'>>({ movements: 0 })
    .toArray()
  const lastOn = new Map(counts.map((count) => [count.day, count]))
  return days.flatMap((sums) => {
    const [count, cash] = [lastOn.get(sums.day), totalOn([sums], 'method', 'cash')]
    if (!count && cash === 0) return []
    const key = count ? (count.takenPaise === cash ? 'counted' : 'changed') : 'uncounted'
    return { day: sums.day, key, count, cash, difference: count ? differenceOf(count) : 0 }
  })
}

/** Each patient once, with the first of these days on which they had a visit. */
export function patientsOf(days: SummedDay[]) {
  const [fresh, returning] = [new Map<string, string>(), new Map<string, string>()]
  for (const { day, newPatients, otherPatients } of days) {
    for (const id of newPatients) fresh.set(id, day)
    for (const id of otherPatients) if (!fresh.has(id) && !returning.has(id)) returning.set(id, day)
  }
  return { new: fresh, returning }
}

export const abandonedIn = (range: Range, key?: string) => ({
  createdAt: instantsOf(range),
  ...(key === 'recovered' && { recovered: true }),
})
