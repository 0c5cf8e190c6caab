import { phoneField } from '@/domain/fields'
import { cleanLine } from '@/domain/typed-text'
import { earlierTableOf, headingKey, REFUSED_HEADINGS, usualFieldOf } from './headings'
import type { TableKind } from './report'

export interface Row {
  /** As a spreadsheet numbers it, or the record's place in a JSON list. */
  number: number
  cells: string[]
}

export interface Table {
  kind: TableKind
  headings: string[]
  rows: Row[]
  /** How many columns the headings name. */
  width: number
}

/** A title and a few blank lines may come before the headings. */
export const HEADINGS_WITHIN = 20

const filled = (cells: string[]) => cells.filter((cell) => cell.trim()).length

/** How much a row looks like headings. */
export function headingScore(cells: string[]) {
  if (earlierTableOf(cells)) return 1000 + cells.length
  const isPerson = cells.some((cell) => phoneField.safeParse(cell).success)
  const known = isPerson ? 0 : cells.filter((cell) => cell.length < 40 && usualFieldOf(cell)).length
  return known * 10 + Math.min(filled(cells), 2)
}

const columnName = (index: number) => `Column ${index + 1}`

/** Each differs from the others, so that the owner can name it. */
function distinct(headings: string[]) {
  const keys = headings.map(headingKey)
  return headings.map((heading, index) => {
    if (!keys[index]) return columnName(index)
    return keys.indexOf(keys[index]) < index ? `${heading} (${columnName(index)})` : heading
  })
}

/** Undoes the apostrophe that kept a spreadsheet from taking a refused row's cell for a formula. */
const unescape = (cell: string) => cell.replace(/^'(?=[=+\-@\t\r＝＋－＠])/, '')

/** Finds the headings in a sheet. Null for one with nothing in it. */
export function toTable(grid: string[][], firstNumber = 1): Table | null {
  const scores = grid.slice(0, HEADINGS_WITHIN).map(headingScore)
  const at = scores.indexOf(Math.max(...scores))
  const top = grid[at]
  if (!top || !grid.some(filled)) return null
  const hasHeadings = !top.some((cell) => phoneField.safeParse(cell).success)
  const typed = hasHeadings ? top.map(cleanLine) : []

  const added = typed.map((heading) => REFUSED_HEADINGS.includes(heading))
  const own = (cells: string[]) =>
    added.includes(true) ? cells.filter((_, index) => !added[index]).map(unescape) : cells
  // A register that is printed page by page repeats its headings.
  const repeatsTop = (cells: string[]) => hasHeadings && cells.every((cell, i) => cell === top[i])
  const rows = grid.flatMap((cells, index) =>
    index < at + Number(hasHeadings) || repeatsTop(cells) || !filled(own(cells))
      ? []
      : { number: index + firstNumber, cells: own(cells) },
  )
  const named = own(typed)
  const widest = rows.reduce((most, { cells }) => Math.max(most, cells.length), named.length)
  return {
    kind: earlierTableOf(named) ?? 'register',
    headings: distinct(Array.from({ length: widest }, (_, index) => named[index] ?? '')),
    rows,
    width: hasHeadings ? named.length : widest,
  }
}
