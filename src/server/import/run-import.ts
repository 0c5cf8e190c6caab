import { setFlagsFromString } from 'node:v8'
import { stringify } from 'csv-stringify/sync'
import { isRefusal, Refusal } from '@/domain/errors'
import { headingKey, REFUSED_HEADINGS } from '@/domain/import/headings'
import {
  describeCounts,
  MOST_ROWS,
  sizeProblem,
  TABLE_KINDS,
  TABLE_LABELS,
  TOO_MANY_ROWS,
  type ImportOptions,
  type Progress,
  type TableKind,
  type TableReport,
} from '@/domain/import/report'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { Deps } from '@/server/deps'
import { CSV } from '@/server/desk/export-columns'
import { importAppointments } from './import-appointments'
import { importAbandoned, importMessages } from './import-enquiries'
import { importRegister } from './import-register'
import { readTables, type ImportFile } from './read-file'
import { startTable, type Run, type TableImport } from './table-import'

const IMPORTERS: Record<TableKind, (job: TableImport) => Promise<void>> = {
  appointments: importAppointments,
  register: importRegister,
  abandoned_payments: importAbandoned,
  contact_submissions: importMessages,
  // It brings a whole DOM with it.
  blogs: async (job) => (await import('./posts/import-posts')).importPosts(job),
}

const ROWS_NAMED = 5
const REMARKS_SHOWN = 20

const toRemarks = (rowsOf: Map<string, number[]>) =>
  [...rowsOf]
    .sort(([, a], [, b]) => Number(b.length === 0) - Number(a.length === 0) || b.length - a.length)
    .slice(0, REMARKS_SHOWN)
    .map(([text, rows]) => ({
      ...{ text, count: rows.length },
      rows: rows.sort((a, b) => a - b).slice(0, ROWS_NAMED),
    }))

function reportOf({ table, found, notes, refused }: TableImport, file: string, part: string) {
  refused.sort((a, b) => a.row.number - b.row.number)
  const reasons = new Map<string, number[]>()
  for (const { row, reason } of refused) {
    const rows = reasons.get(reason) ?? []
    rows.push(row.number)
    reasons.set(reason, rows)
  }
  const lines = refused.map(({ row, reason }) => [reason, row.number, ...row.cells])
  const stem = [
    file.replace(/(-refused(-\d+)?)?\.\w+$/, ''),
    part.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-'),
  ]
  return {
    ...{ file, name: part ? `${file}, ${part}` : file, kind: table.kind, ...found },
    ...{ notes: toRemarks(notes), reasons: toRemarks(reasons) },
    refusedFile:
      refused.length === 0
        ? null
        : {
            name: `${stem.filter(Boolean).join('-')}-refused.csv`,
            csv: stringify([[...REFUSED_HEADINGS, ...table.headings], ...lines], {
              ...CSV,
              bom: true,
            }),
          },
  }
}

const notImported = (file: string, why: Partial<TableReport>): TableReport => ({
  ...{ file, name: file, kind: null, problem: null, columns: [], ambiguousDate: null },
  ...{ notes: [], reasons: [], refusedFile: null },
  counts: { added: 0, joined: 0, known: 0, removed: 0, refused: 0 },
  ...why,
})

const noted = (text: string) => ({ notes: [{ text, count: 0, rows: [] }] })

function problemIn(error: unknown) {
  if (!isRefusal(error)) throw error
  return error.message
}

async function readFiles(files: ImportFile[], { columns = {} }: ImportOptions) {
  const tooLarge = sizeProblem(files)
  if (tooLarge) throw new Refusal('BAD_REQUEST', tooLarge)
  const others: TableReport[] = []
  const read = []
  let total = 0
  for (const file of files) {
    const found = await readTables(file).catch(problemIn)
    if (typeof found === 'string') {
      others.push(notImported(file.name, { problem: found }))
      continue
    }
    if (found.tables.length === 0) others.push(notImported(file.name, noted('It has no rows.')))
    for (const part of found.passedOver)
      others.push(
        notImported(file.name, {
          name: `${file.name}, ${part}`,
          ...noted('It has no phone numbers.'),
        }),
      )
    for (const table of found.tables) {
      read.push({ ...table, file: file.name })
      total += table.rows.length
    }
    if (total > MOST_ROWS) throw new Refusal('BAD_REQUEST', TOO_MANY_ROWS)
  }
  const headings = read.flatMap((table) => table.headings.map(headingKey))
  const unknown = Object.keys(columns).find((heading) => !headings.includes(headingKey(heading)))
  if (unknown !== undefined) throw new Refusal('BAD_REQUEST', `No column is headed “${unknown}”.`)
  read.sort((a, b) => TABLE_KINDS.indexOf(a.kind) - TABLE_KINDS.indexOf(b.kind))
  return { tables: read, others, total }
}

interface Watching {
  onProgress?: (progress: Progress) => void
  /** Stops the import after the batch in hand. */
  signal?: AbortSignal
}

async function importFiles(
  deps: Deps,
  actor: Actor,
  files: ImportFile[],
  options: ImportOptions,
  { onProgress, signal }: Watching = {},
): Promise<TableReport[]> {
  const { tables, others, total } = await readFiles(files, options)
  const audit = (action: string, detail: string) =>
    recordAudit(deps, undefined, { actor, action, subject: 'import', detail })
  const step = Math.ceil(total / 100)
  let done = 0
  const advance = () => {
    if (++done % step === 0) onProgress?.({ done, total })
  }
  const run: Run = { ...options, deps, actor, signal, advance, foreseen: new Set() }

  // A preview by staff tells them who is a patient, so it is logged too.
  if (options.apply || actor !== 'system')
    await audit(options.apply ? 'began an import' : 'previewed an import', `${total} rows`)
  const reports: TableReport[] = []
  // Each table is let go once it is done.
  for (let table = tables.shift(); table; table = tables.shift()) {
    const job = startTable(run, table)
    const problem =
      table.rows.length === 0 ? null : await IMPORTERS[table.kind](job).then(() => null, problemIn)
    reports.push({ ...reportOf(job, table.file, table.part), problem })
    if (options.apply && !problem)
      await audit('imported', `${TABLE_LABELS[table.kind]}: ${describeCounts(job.found, true)}`)
  }
  return [...reports, ...others]
}

/** Imports the files or, without `apply`, says what that would do. It is safe to repeat, and to run twice at once. */
export function runImport(...given: Parameters<typeof importFiles>) {
  // V8 lets garbage grow to several times what is in use, and here whole files are in use. 0 is its default.
  setFlagsFromString('--heap-growing-percent=30')
  return importFiles(...given).finally(() => setFlagsFromString('--heap-growing-percent=0'))
}
