import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { parse } from 'csv-parse/sync'
import * as z from 'zod/mini'
import { Refusal } from '@/domain/errors'
import { isExcel, MOST_ROWS, TOO_MANY_ROWS } from '@/domain/import/report'
import { HEADINGS_WITHIN, headingScore, toTable, type Table } from '@/domain/import/table'

export interface ImportFile {
  name: string
  size: number
  read: () => Promise<Uint8Array>
}

/** `part` names one of a file's several sheets or lists. */
type Part = { part: string; table: Table | null }

function unreadable(problem: string): never {
  throw new Refusal('BAD_REQUEST', problem)
}

const CSV = {
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  record_delimiter: ['\r\n', '\n', '\r'],
}

const EMPTY_ROW: string[] = []

/** Excel separates by whichever its computer's language uses. The right one gives headings that we know. */
function delimiterOf(text: string) {
  const start = text.slice(0, 20_000)
  const scored = [',', ';', '\t', '|'].map((delimiter) => {
    const options = { ...CSV, delimiter, to: HEADINGS_WITHIN, skip_records_with_error: true }
    return { delimiter, score: Math.max(0, ...parse(start, options).map(headingScore)) }
  })
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).delimiter
}

function readCsv(text: string): Part[] {
  const delimiter = delimiterOf(text)
  try {
    let rows = 0
    const grid = parse(text, {
      // To `ltrim`, a tab is a space.
      ...{ ...CSV, delimiter, ltrim: delimiter !== '\t' },
      on_record(cells) {
        // Excel saves each row that has a border or a colour, up to a million of them.
        if (!cells.some(Boolean)) return EMPTY_ROW
        return ++rows > MOST_ROWS + HEADINGS_WITHIN ? unreadable(TOO_MANY_ROWS) : cells
      },
    })
    return [{ part: '', table: toTable(grid) }]
  } catch (error) {
    const { data } = z.object({ records: z.int() }).safeParse(error)
    if (!data) throw error
    return unreadable(`Row ${data.records + 1} has a quotation mark that is not closed.`)
  }
}

type Json = Record<string, unknown>
const isRecord = (value: unknown): value is Json =>
  typeof value === 'object' && !!value && !Array.isArray(value)
const isRecords = (value: unknown): value is Json[] => Array.isArray(value) && value.every(isRecord)

const jsonCell = (value: unknown) =>
  typeof value === 'string'
    ? value
    : value === null || value === undefined
      ? ''
      : JSON.stringify(value)

function fromRecords(records: Json[]) {
  const keys = new Set<string>()
  for (const record of records) for (const key of Object.keys(record)) keys.add(key)
  const headings = [...keys]
  return toTable(
    [headings, ...records.map((each) => headings.map((key) => jsonCell(each[key])))],
    0,
  )
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return unreadable('It is not valid JSON. Export it again.')
  }
}

/** A list of rows, or lists under names: `{ "blogs": […] }`, or `[{ "json_agg": […] }]` from a query. */
function readJson(text: string): Part[] {
  const json = parseJson(text)
  const wrapper = isRecords(json) && json.length === 1 ? json[0] : json
  const lists = Object.entries(isRecord(wrapper) ? wrapper : {})
  if (lists.length > 0 && lists.every(([, list]) => isRecords(list)))
    return lists.map(([part, list]) => ({
      part,
      table: isRecords(list) ? fromRecords(list) : null,
    }))
  if (!isRecords(json)) unreadable('It must be a JSON list, with an object for each row.')
  return [{ part: '', table: fromRecords(json) }]
}

/** Excel keeps a date as the clock showed it, which the library gives as UTC; a time alone is in 1899. */
function excelCell(value: unknown) {
  if (!(value instanceof Date)) return jsonCell(value)
  if (Number.isNaN(value.getTime())) return 'Not a date'
  const shown = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString()
  const [day, time] = [shown.slice(0, 10), shown.slice(11, 19)]
  return day < '1900' ? time : time === '00:00:00' ? day : `${day} ${time}`
}

async function readExcel(bytes: Uint8Array): Promise<Part[]> {
  const { default: readWorkbook } = await import('read-excel-file/node')
  const sheets = await readWorkbook(Buffer.from(bytes)).catch(() =>
    unreadable(
      'It cannot be read as an Excel file. Remove any password, and save it again as .xlsx.',
    ),
  )
  return sheets.map(({ sheet, data }) => ({
    part: sheet,
    table: toTable(data.map((cells) => cells.map(excelCell))),
  }))
}

const isJson = (name: string) => /\.json$/i.test(name)

async function readParts({ name, read }: ImportFile) {
  if (isExcel(name)) return readExcel(await read())
  if (!/\.(csv|tsv|txt|json)$/i.test(name))
    unreadable('Only CSV, JSON and Excel’s .xlsx can be imported. Save it as one of those.')
  const text = legacyHookDecode(await read(), 'utf-8')
  return isJson(name) ? readJson(text) : readCsv(text)
}

const hasRecords = ({ kind, rows }: Table) =>
  kind !== 'register' || rows.some(({ cells }) => cells.some((cell) => /(\d\D?){10}/.test(cell)))

/**
 * A file's tables, and the sheets beside them that have no phone number, such as notes or totals. It
 * throws a refusal if the file cannot be read.
 */
export async function readTables(file: ImportFile) {
  const parts = (await readParts(file)).flatMap(({ part, table }) =>
    table ? { ...table, part } : [],
  )
  // A table with no rows is exported as `[]`.
  if (parts.length === 0 && !isJson(file.name)) unreadable('It is empty.')
  const tables = parts.some(hasRecords) ? parts.filter(hasRecords) : parts
  return {
    tables: tables.map((table) => ({ ...table, part: parts.length > 1 ? table.part : '' })),
    passedOver: parts.filter((table) => !tables.includes(table)).map(({ part }) => part),
  }
}
