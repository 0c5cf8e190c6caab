// Each reader gives a cell's value, or throws the reason why its row is refused.
import type * as z from 'zod/mini'
import { Refusal } from '@/domain/errors'
import { parseRupees } from '@/domain/money/paise'
import { cleanDigits } from '@/domain/typed-text'
import type { Sex } from './register-entry'

export function refuseRow(reason: string): never {
  throw new Refusal('BAD_REQUEST', reason)
}

/** How Postgres's tools write a null. */
export const isNull = (cell: string) => /^(null|NULL|\\N)$/.test(cell)

/** What people write for "not known". */
export const isBlank = (cell: string) =>
  /^(\p{Pd}*|\?+|\.|n\.?\/?a\.?|#n\/a|nil|none|null|no( e?-?mail)?|not (known|given|available)|unknown)$/iu.test(
    cell,
  )

export function readWith<Value>(schema: z.ZodMiniType<Value>, cell: string) {
  const { data, error } = schema.safeParse(cell)
  return error ? refuseRow(`${error.issues[0]?.message ?? 'A value cannot be read'}.`) : data
}

export function readBoolean(heading: string, cell: string) {
  if (!cell) return null
  if (/^(t|true|y|yes|1)$/i.test(cell)) return true
  return /^(f|false|n|no|0)$/i.test(cell) ? false : refuseRow(`${heading} must be true or false.`)
}

export function readPaise(heading: string, cell: string) {
  if (!cell) return null
  const paise = parseRupees(cell.replace(/(\.\d\d)0+$/, '$1'))
  return paise ?? refuseRow(`${heading} must be rupees, such as 299 or 299.50.`)
}

/** Postgres's {a,"b c"}, JSON's ["a","b c"], or words with commas between them. */
export const readList = (cell: string) =>
  Array.from(cell.replace(/^[{[]|[}\]]$/g, '').matchAll(/"((?:[^"\\]|\\.)*)"|[^,\s][^,]*/g))
    .map(([plain, quoted]) => (quoted?.replace(/\\(.)/g, '$1') ?? plain).trim())
    .filter((item) => item && !isNull(item))

export function readSex(cell: string): Sex | null {
  if (!cell) return null
  if (/^(f|female|w|woman|girl|lady)\.?$/i.test(cell)) return 'woman'
  if (/^(m|male|man|boy|gent)\.?$/i.test(cell)) return 'man'
  if (/^(o|others?|t|tg|trans(gender)?)\.?$/i.test(cell)) return 'other'
  return refuseRow('The sex must be F, M or Other.')
}

/** Months, weeks and days. */
const IN_A_YEAR: Record<string, number> = { m: 12, w: 52, d: 365 }

/** "34", "34 yrs", "8 months", "10 days" and, as registers often have it, "34/F" or "F/34". */
export function readAge(cell: string) {
  if (!cell) return { age: null, sex: null }
  const [, before, number, unit = 'years', after] =
    /^(?:([a-z]+) ?[/,-] ?)?(\d{1,3}(?:\.\d+)?) ?(?:y(?:ea)?rs?|y|(months?|mths?|mo|weeks?|wks?|days?))?\.?(?: ?[/,-]? ?([a-z]+))?$/i.exec(
      cleanDigits(cell),
    ) ?? []
  const age = Math.floor(Number(number) / (IN_A_YEAR[unit.charAt(0).toLowerCase()] ?? 1))
  if (!(age <= 120)) refuseRow('The age must be whole years, from 0 to 120.')
  return { age, sex: readSex(before ?? after ?? '') }
}
