// What the command and the admin ask of an import, and what they are told.
import * as z from 'zod/mini'

const MEGABYTE = 1024 * 1024
export const MOST_BYTES = 40 * MEGABYTE
/** A workbook is compressed about tenfold. */
const MOST_EXCEL_BYTES = 5 * MEGABYTE
export const MOST_ROWS = 100_000
export const TOO_LARGE = 'An import takes 40 MB at most. Split it, and import each part.'
export const TOO_MANY_ROWS = 'An import takes 100,000 rows at most. Split it, and import each part.'
export const STOPPED =
  'The import stopped part of the way. What was added stays, and importing again adds the rest.'

export const isExcel = (name: string) => /\.xlsx$/i.test(name)

/** Asked before any file is read. */
export function sizeProblem(files: { name: string; size: number }[]) {
  const heavy = files.find(({ name, size }) => isExcel(name) && size > MOST_EXCEL_BYTES)
  if (heavy) return `An Excel file can be 5 MB at most. Save ${heavy.name} as CSV UTF-8.`
  return files.reduce((total, { size }) => total + size, 0) > MOST_BYTES ? TOO_LARGE : null
}

/** In the order in which they are imported: the register adds to the patients that visits have made. */
export const TABLE_KINDS = [
  'appointments',
  'register',
  'abandoned_payments',
  'contact_submissions',
  'blogs',
] as const
export type TableKind = (typeof TABLE_KINDS)[number]

export const TABLE_LABELS: Record<TableKind, string> = {
  appointments: 'Appointments of the earlier site',
  register: 'Register of patients',
  abandoned_payments: 'Abandoned payments of the earlier site',
  contact_submissions: 'Contact messages of the earlier site',
  blogs: 'Blog posts of the earlier site',
}

export const REGISTER_FIELDS = [
  ...['name', 'surname', 'phone', 'email', 'sex', 'age', 'birth-date', 'registered'],
  ...['alert', 'details', 'note', 'ignore'],
] as const
export type RegisterField = (typeof REGISTER_FIELDS)[number]

export const FIELD_LABELS: Record<RegisterField, string> = {
  name: 'Name',
  surname: 'Surname',
  phone: 'Phone',
  email: 'Email',
  sex: 'Woman or man',
  age: 'Age',
  'birth-date': 'Date of birth',
  registered: 'Date of first visit',
  alert: 'Alert, in red for the desk',
  details: 'Other details, for the desk',
  note: 'Visit note, for practitioners',
  ignore: 'Leave out',
}

export const DATE_ORDERS = ['day-first', 'month-first'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

export const importOptions = z.object({
  apply: z.optional(z.boolean()),
  dates: z.optional(z.enum(DATE_ORDERS, `Dates are ${DATE_ORDERS.join(' or ')}.`)),
  /** Corrections to the match of a register's columns, by heading. */
  columns: z.optional(
    z.record(
      z.string(),
      z.enum(REGISTER_FIELDS, `A column is one of: ${REGISTER_FIELDS.join(', ')}.`),
    ),
  ),
})
export type ImportOptions = z.infer<typeof importOptions>

/** What became of a row. `joined` is a register's row for someone who has a record already. */
const OUTCOMES = ['added', 'joined', 'known', 'removed', 'refused'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** Words that apply to `count` rows, the first few of which are named. */
const remark = z.object({ text: z.string(), count: z.int(), rows: z.array(z.int()) })
export type Remark = z.infer<typeof remark>

const tableReport = z.object({
  file: z.string(),
  /** The file, with the sheet if it has several. */
  name: z.string(),
  kind: z.nullable(z.enum(TABLE_KINDS)),
  /** Why none of it can be imported. */
  problem: z.nullable(z.string()),
  columns: z.array(
    z.object({ heading: z.string(), field: z.enum(REGISTER_FIELDS), example: z.string() }),
  ),
  /** A date that reads both ways, where nothing in its column says which. */
  ambiguousDate: z.nullable(z.string()),
  counts: z.record(z.enum(OUTCOMES), z.int()),
  notes: z.array(remark),
  reasons: z.array(remark),
  refusedFile: z.nullable(z.object({ name: z.string(), csv: z.string() })),
})
export type TableReport = z.infer<typeof tableReport>

export interface Progress {
  done: number
  total: number
}

/** The admin's route answers with one of these a line. */
export const importEvent = z.union([
  z.object({ done: z.int(), total: z.int() }),
  z.object({ tables: z.array(tableReport) }),
  z.object({ failure: z.string() }),
])
export type ImportEvent = z.infer<typeof importEvent>

const inDigits = (count: number) => count.toLocaleString('en-IN')

export function describeCounts({ counts }: Pick<TableReport, 'counts'>, applied: boolean) {
  const words: Record<Outcome, string> = {
    added: applied ? 'added' : 'to add',
    joined: `${applied ? 'joined' : 'to join'} to the same patient’s record`,
    known: 'imported before',
    removed: 'left out, because the patient has since been erased or deleted',
    refused: 'refused',
  }
  return OUTCOMES.filter((outcome) => outcome === 'added' || counts[outcome] > 0)
    .map((outcome) => `${inDigits(counts[outcome])} ${words[outcome]}`)
    .join(' · ')
}

export function describeRemark({ text, count, rows }: Remark) {
  if (count === 0) return text
  const more = count > rows.length ? ` and ${inDigits(count - rows.length)} more` : ''
  return `${count === 1 ? 'Row' : 'Rows'} ${rows.join(', ')}${more}: ${text}`
}
