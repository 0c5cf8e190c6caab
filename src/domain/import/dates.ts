import { format } from 'date-fns/format'
import { isValid } from 'date-fns/isValid'
import { parse } from 'date-fns/parse'
import { parseISO } from 'date-fns/parseISO'
import { clinicClock, slotStart } from '@/domain/clinic-time'
import { cleanDigits } from '@/domain/typed-text'
import { refuseRow } from './cells'
import type { DateOrder } from './report'

export interface DateColumn {
  heading: string
  order: DateOrder | null
  /** A year of two digits is the last such year up to this one. */
  latestYear: number
}

const REFERENCE = new Date(2000, 0, 1)
const TIME = /[T ,]+(\d{1,2}:\d\d(?::\d\d)?)(?:\.\d+)?( ?[ap]m)?$/i
const ZONED = /^\d{4}-\d\d-\d\d[T ]\d\d:[\d:.]+(Z|[+-]\d\d(:?\d\d)?)$/

function parseAs(text: string, patterns: string[], wanted: string) {
  for (const pattern of patterns) {
    const date = parse(text, pattern, REFERENCE)
    if (isValid(date)) return format(date, wanted)
  }
  return null
}

/** The date's three parts, with a space between them. */
const partsOf = (cell: string) =>
  cleanDigits(cell)
    .replace(TIME, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b|(?<=sep)t\b/gi, '')
    .replace(/[\s/.,\p{Pd}]+/gu, ' ')
    .trim()

/** Which way round a date of numbers can be read. */
function orderOf(cell: string) {
  const [, first, second] = /^(\d\d?) (\d\d?) (\d\d|\d{4})$/.exec(partsOf(cell))?.map(Number) ?? []
  if (!first || !second || first === second) return null
  if (first > 12) return second > 12 ? null : 'day-first'
  return second > 12 ? 'month-first' : 'either'
}

/** A column shows its order if it has dates such as 25/03/1980, and none the other way round. */
export function surveyDates(cells: string[]) {
  const orders = cells.map(orderOf)
  const [day, month] = [orders.includes('day-first'), orders.includes('month-first')]
  const shown: DateOrder | null = day === month ? null : day ? 'day-first' : 'month-first'
  // Excel, set to the other order, turns 03/04 into a date of its own and leaves 25/03 as text.
  const converted = cells.flatMap((cell) => /^\d{4}-\d\d-(\d\d)$/.exec(cell)?.[1] ?? [])
  const looksSwapped = !!shown && converted.length >= 5 && converted.every((each) => each <= '12')
  return { shown, looksSwapped, ambiguous: cells[orders.indexOf('either')] ?? null }
}

function zonedInstant(cell: string) {
  const text = cell.replace(/ ?(UTC|GMT)$/, 'Z').replace(/ (?=[+-]\d)/, '')
  const instant = ZONED.test(text) && parseISO(text)
  return instant && isValid(instant) ? instant : null
}

export function readDay({ heading, order, latestYear }: DateColumn, cell: string) {
  const instant = zonedInstant(cell)
  if (instant) return clinicClock(instant).date
  if (!cell) refuseRow(`It has no ${heading}.`)
  if (/^\d{5}(\.\d+)?$/.test(cell))
    refuseRow(`${heading} is a plain number. In the spreadsheet, format its column as a date.`)
  const own = orderOf(cell)
  if (own === 'either' && !order)
    refuseRow(
      `Is ${heading} written day first or month first? Say which, or write it as 2024-03-25.`,
    )
  const parts = partsOf(cell).replace(
    /^(?!\d{4})(\S+ \S+ )(\d\d)$/,
    (_, start: string, year: string) =>
      `${start}${latestYear - ((latestYear - Number(year)) % 100)}`,
  )
  const numbers = (own === 'either' ? order : own) === 'month-first' ? 'M d yyyy' : 'd M yyyy'
  const patterns = /^\d{4} /.test(parts) ? ['yyyy M d'] : [numbers, 'd MMMM yyyy', 'MMMM d yyyy']
  const day = parseAs(parts, patterns, 'yyyy-MM-dd')
  return day && day >= '1900'
    ? day
    : refuseRow(`“${heading}” cannot be read as a date. Write it as 2024-03-25.`)
}

const timeIn = (cell: string, wanted: string) =>
  parseAs(
    cleanDigits(cell)
      .replace(/ ?([ap])\.?m\.?$/i, ' $1m')
      .replace(/^(\d\d?)\./, '$1:'),
    ['h:mm a', 'H:mm', 'H:mm:ss', 'h:mm:ss a', 'h a'],
    wanted,
  )

/** '01:00 PM' is '13:00'. */
export const readTime = (cell: string) =>
  timeIn(cell, 'HH:mm') ?? refuseRow('The time cannot be read. Write it as 01:00 PM.')

/** A time with no zone is UTC, as a hosted Postgres keeps it. */
export function readInstant(column: DateColumn, cell: string) {
  if (!cell) return null
  const instant = zonedInstant(cell)
  if (instant) return instant
  const date = readDay(column, cell)
  const [, clock, half = ''] = TIME.exec(cell) ?? []
  if (!clock) return slotStart({ date, time: '00:00' })
  const time = timeIn(clock + half, 'HH:mm:ss')
  return time ? new Date(`${date}T${time}Z`) : refuseRow(`${column.heading} has no such time.`)
}
