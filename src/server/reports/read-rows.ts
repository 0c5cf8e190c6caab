import { ObjectId } from 'mongodb'
import { ABANDONMENT_LABELS } from '@/content/abandonment-labels'
import { clinicClock } from '@/domain/clinic-time'
import { describeCount } from '@/domain/money/cash-count'
import { formatPaise, sum } from '@/domain/money/paise'
import type { Figure, Selection } from '@/domain/reports/figures'
import { weeksCovering, type Range } from '@/domain/reports/range'
import type { Deps } from '@/server/deps'
import { abandonedIn, patientsOf, readCashDays, readUnpaidBills } from './live-figures'
import { listed, pathOf, READERS, type Description } from './read-entries'
import { readNames, type Names } from './read-names'
import { readSums } from './read-sums'

const PAGE = 200

type Row = Description & { day: string; value: number }
/** `count` and `total` are those of all the pages, which are numbered from 1. */
type Rows = { rows: Row[]; count: number; total: number; pages: number }
type Query = Range & Selection & { page: number }

const byDay = (a: { day: string }, b: { day: string }) => a.day.localeCompare(b.day)

const paged = <Item extends { day: string; value: number }>(all: Item[], page: number) => ({
  rows: all.toSorted(byDay).slice((page - 1) * PAGE, page * PAGE),
  count: all.length,
  total: sum(all.map(({ value }) => value)),
  pages: Math.ceil(all.length / PAGE),
})

/** The sums say which days have rows, so a page reads only its own. A day is never split between pages. */
async function summedRows(deps: Deps, query: Query, names: Names): Promise<Rows> {
  const isChosen = ([figure, key]: [Figure, string, ...number[]]) =>
    figure === query.figure && (!query.key || names.keyOf(figure, key) === query.key)
  const pages: { days: string[]; rows: number }[] = []
  let total = 0
  for (const { day, totals } of await readSums(deps, query)) {
    const chosen = totals.filter(isChosen)
    if (chosen.length === 0) continue
    total += sum(chosen.map((each) => each[2]))
    const [last, rows] = [pages.at(-1), sum(chosen.map((each) => each[3]))]
    if (last && last.rows + rows <= PAGE) {
      last.days.push(day)
      last.rows += rows
    } else pages.push({ days: [day], rows })
  }

  const reader = READERS.find(({ figures }) => figures.includes(query.figure))
  const rows: Row[] = []
  for (const week of weeksCovering(pages[query.page - 1]?.days ?? []))
    for (const { day, parts, describe } of (await reader?.read(deps, week)) ?? [])
      for (const [, , value] of parts.filter(isChosen)) rows.push({ day, value, ...describe() })
  const count = sum(pages.map((page) => page.rows))
  return { rows: rows.sort(byDay), count, total, pages: pages.length }
}

async function dueRows(deps: Deps, query: Query): Promise<Rows> {
  const bills = (await readUnpaidBills(deps, query)).filter(({ key }) => key === (query.key ?? key))
  const rows = bills.map((bill) => ({
    ...{ day: bill.issuedOn, value: bill.balancePaise, name: bill.patientName },
    ...{ detail: `Bill ${bill.number}`, path: pathOf('bills', bill._id) },
  }))
  return paged(rows, query.page)
}

async function cashRows(deps: Deps, query: Query): Promise<Rows> {
  const days = await readCashDays(deps, query, await readSums(deps, query))
  const rows = days
    .filter(({ count }) => !count === (query.figure === 'uncounted'))
    .filter(({ key }) => key === (query.key ?? key))
    .map(({ day, key, count, cash, difference }) => ({
      ...{ day, value: count ? difference : cash, path: `/admin?view=day&date=${day}` },
      name: count ? `Counted by ${count.counterName ?? 'staff'}` : 'Not counted',
      detail: listed(
        count && describeCount(count),
        count?.note,
        key === 'changed' && `The day’s cash is now ${formatPaise(cash)}`,
      ),
    }))
  return paged(rows, query.page)
}

async function patientRows(deps: Deps, query: Query): Promise<Rows> {
  const all = Object.entries(patientsOf(await readSums(deps, query)))
    .filter(([key]) => key === (query.key ?? key))
    .flatMap(([key, patients]) => [...patients].map(([id, day]) => ({ key, id, day, value: 1 })))
  const { rows, ...totals } = paged(all, query.page)
  const patients = await deps.db.patients
    .find({ _id: { $in: rows.map(({ id }) => new ObjectId(id)) } })
    .toArray()
  const names = new Map(patients.map(({ _id, fullName }) => [_id.toHexString(), fullName]))
  return {
    ...totals,
    rows: rows.map(({ key, id, day, value }) => ({
      ...{ day, value, path: pathOf('patients', new ObjectId(id)) },
      name: names.get(id) ?? 'A record that was removed',
      detail: key === 'new' ? 'First visit' : 'Had been before',
    })),
  }
}

async function abandonedRows({ db }: Deps, query: Query): Promise<Rows> {
  const filter = abandonedIn(query, query.key)
  const [count, found] = await Promise.all([
    db.abandonedPayments.countDocuments(filter),
    db.abandonedPayments
      .find(filter, { sort: { createdAt: 1, _id: 1 }, skip: (query.page - 1) * PAGE, limit: PAGE })
      .toArray(),
  ])
  const rows = found.map((each) => ({
    ...{ day: clinicClock(each.createdAt).date, value: 1, name: each.fullName },
    detail: listed(ABANDONMENT_LABELS[each.abandonmentReason], each.recovered && 'Paid later'),
    path: pathOf('abandoned-payments', each._id),
  }))
  return { rows, count, total: count, pages: Math.ceil(count / PAGE) }
}

const LIVE: Partial<Record<Figure, typeof summedRows>> = {
  dues: dueRows,
  cash: cashRows,
  uncounted: cashRows,
  patients: patientRows,
  abandoned: abandonedRows,
}

/** One page of the rows behind a figure, oldest first. */
export async function readRows(deps: Deps, query: Query) {
  const names = await readNames(deps)
  const rows = await (LIVE[query.figure] ?? summedRows)(deps, query, names)
  return { ...rows, label: query.key ? names.labelOf(query.figure, query.key) : null }
}
