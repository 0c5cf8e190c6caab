// One table's import: how its rows are read, how they are written, and what became of each.
import { createHash } from 'node:crypto'
import { setImmediate as yieldToOthers } from 'node:timers/promises'
import type { ClientSession } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import { isRefusal } from '@/domain/errors'
import { isNull, refuseRow } from '@/domain/import/cells'
import { surveyDates, type DateColumn } from '@/domain/import/dates'
import { headingKey } from '@/domain/import/headings'
import type { ImportOptions, Outcome, TableReport } from '@/domain/import/report'
import type { Row, Table } from '@/domain/import/table'
import type { Actor } from '@/server/audit/record-audit'
import { inTransaction, lockKey, KILLED_TRANSACTION_WAIT } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'

export interface Run extends ImportOptions {
  deps: Deps
  actor: Actor
  signal?: AbortSignal
  /** In a preview, the marks that would have been written by now. */
  foreseen: Set<string>
  /** Called once for each row that is dealt with. */
  advance: () => void
}

export interface Result {
  row: Row
  outcome: Outcome
  /** For a refused row, its reason. */
  notes?: string[]
}

const BATCH = 500
const NOT_UTF8 =
  'Some letters cannot be read. Save the original as CSV UTF-8 or .xlsx, and import that.'

/** Names a row in `import-marks` without saying whose it is. */
export const markOf = (...parts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 27)

export function startTable(run: Run, table: Table) {
  const { db, now } = run.deps
  const found: Pick<TableReport, 'counts' | 'columns' | 'ambiguousDate'> = {
    counts: { added: 0, joined: 0, known: 0, removed: 0, refused: 0 },
    columns: [],
    ambiguousDate: null,
  }
  const notes = new Map<string, number[]>()
  const refused: { row: Row; reason: string }[] = []
  const keys = table.headings.map(headingKey)
  const indexes = new Map<string, number>()

  function note(text: string, row?: Row) {
    const rows = notes.get(text) ?? []
    if (row) rows.push(row.number)
    notes.set(text, rows)
  }

  function record({ row, outcome, notes: texts = [] }: Result) {
    found.counts[outcome]++
    if (outcome === 'refused') refused.push({ row, reason: texts.join(' ') })
    else for (const text of texts) note(text, row)
    run.advance()
  }

  /** A cell by its heading; '' if it is null or there is no such column. */
  function cell({ cells }: Row, heading: string) {
    const index = indexes.get(heading) ?? keys.indexOf(headingKey(heading))
    indexes.set(heading, index)
    const text = cells[index]?.trim() ?? ''
    return isNull(text) ? '' : text
  }

  /** Refuses the table if it lacks one of `needed`, and names the columns that nothing reads. */
  function expectColumns(needed: string[], others: string[]) {
    const missing = needed.filter((heading) => !keys.includes(headingKey(heading)))
    if (missing.length > 0) refuseRow(`It has no column for ${missing.join(', ')}.`)
    const known = [...needed, ...others].map(headingKey)
    const unread = table.headings.filter(
      (heading) =>
        !known.includes(headingKey(heading)) && table.rows.some((row) => cell(row, heading)),
    )
    if (unread.length > 0) note(`These columns are not imported: ${unread.join(', ')}.`)
  }

  function dateColumn(heading: string, yearsAhead = 0): DateColumn {
    const { shown, ambiguous, looksSwapped } = surveyDates([
      ...new Set(table.rows.map((row) => cell(row, heading))),
    ])
    if (looksSwapped)
      note(
        `In ${heading}, the spreadsheet seems to have swapped day and month wherever both are 12 or less. Check a few such dates first.`,
      )
    const order = run.dates ?? shown
    if (!order) found.ambiguousDate ??= ambiguous
    else if (ambiguous && !run.dates)
      note(`${heading} is read ${order.replace('-', ' ')}, as its other dates are written.`)
    return { heading, order, latestYear: Number(clinicClock(now()).date.slice(0, 4)) + yearsAhead }
  }

  /** Gives what `read` makes of each row that it does not refuse. */
  async function readRows<Item>(read: (row: Row) => Item) {
    const items: Item[] = []
    for (const [index, row] of table.rows.entries()) {
      if (index % BATCH === 0) await yieldToOthers()
      try {
        if (row.cells.some((each) => each.includes('\uFFFD'))) refuseRow(NOT_UTF8)
        if (table.kind !== 'register' && row.cells.slice(table.width).some((each) => each.trim()))
          refuseRow('It has more cells than there are headings. Look for a stray comma.')
        items.push(read(row))
        // Only a post can be refused later, and need its cells again.
        if (table.kind !== 'blogs') row.cells = []
      } catch (error) {
        if (!isRefusal(error)) throw error
        record({ row, outcome: 'refused', notes: [error.message] })
      }
    }
    return items
  }

  /**
   * Each batch is one transaction, with its marks, so a stop leaves no half of one. The lock makes a
   * second import wait for it, and then see those marks. In a preview `work` has no session.
   */
  async function inBatches<Item>(
    items: Item[],
    work: (batch: Item[], session?: ClientSession) => Promise<Result[]>,
    size = BATCH,
  ) {
    for (let start = 0; start < items.length; start += size) {
      run.signal?.throwIfAborted()
      const batch = items.slice(start, start + size)
      const underLock = async (session: ClientSession) => {
        await lockKey(db, session, 'import')
        return work(batch, session)
      }
      const results = await (run.apply
        ? inTransaction(db, underLock, KILLED_TRANSACTION_WAIT)
        : work(batch))
      results.forEach(record)
    }
  }

  /** Splits a batch into the rows that are new, and results for those that were imported before. */
  async function unmarked<Item extends { row: Row; mark: string }>(
    batch: Item[],
    session?: ClientSession,
  ) {
    const _id = { $in: batch.map(({ mark }) => mark) }
    const marked = new Set(await db.importMarks.distinct('_id', { _id }, { session }))
    const [fresh, results]: [Item[], Result[]] = [[], []]
    for (const item of batch) {
      if (marked.has(item.mark) || run.foreseen.has(item.mark))
        results.push({ row: item.row, outcome: 'known' })
      else fresh.push(item)
      marked.add(item.mark)
    }
    return { fresh, results }
  }

  async function mark(items: { mark: string }[], session?: ClientSession) {
    const marks = items.map((item) => ({ _id: item.mark }))
    if (!session) for (const { _id } of marks) run.foreseen.add(_id)
    else if (marks.length > 0) await db.importMarks.insertMany(marks, { session })
  }

  return {
    ...{ run, deps: run.deps, table, found, notes, refused },
    ...{ note, record, cell, expectColumns, dateColumn, readRows, inBatches, unmarked, mark },
  }
}

export type TableImport = ReturnType<typeof startTable>
