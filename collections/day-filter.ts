// Payload offers "before", "after" and a calendar only for a date field, and compares it as an
// instant. So each day gets a companion field that is only for filtering, and is never stored.
import type { DateField, TextField, Where } from 'payload'
import { toWords } from 'payload/shared'
import * as z from 'zod/mini'
import { addDays, isDay, slotStart } from '@/domain/clinic-time'
import { serverSet } from './access'
import { parseOrRefuse } from './errors'

export const dayFilterField = ({ name, label }: DateField | TextField): DateField => ({
  name: `${name}Filter`,
  label: label ?? toWords(name),
  type: 'date',
  access: serverSet,
  admin: {
    hidden: true,
    disableListColumn: true,
    disableBulkEdit: true,
    placeholder: 'Mar 05, 2027',
    date: { pickerAppearance: 'dayOnly', displayFormat: 'MMM dd, yyyy' },
  },
})

const NO_DAY = 'Choose a date to filter by.'
/** The calendar sends about noon UTC of the chosen day. */
const pickedDay = z.string(NO_DAY).check(
  z.overwrite((picked) => picked.slice(0, 10)),
  z.refine(isDay, NO_DAY),
)

function compareWithDay(name: string, operator: string, picked: unknown): Where {
  if (operator === 'exists') return { [name]: { exists: picked === true || picked === 'true' } }
  const day = parseOrRefuse(pickedDay, picked)
  const [start, end] = [day, addDays(day, 1)].map((date) =>
    name === 'createdAt' ? slotStart({ date, time: '00:00' }).toISOString() : date,
  )
  const before = (limit?: string) => ({ [name]: { less_than: limit } })
  const from = (limit?: string) => ({ [name]: { greater_than_equal: limit } })
  switch (operator) {
    case 'less_than':
      return before(start)
    case 'less_than_equal':
      return before(end)
    case 'greater_than':
      return from(end)
    case 'greater_than_equal':
      return from(start)
    case 'not_equals':
    case 'not_in':
      return { or: [before(start), from(end)] }
    default:
      return { and: [from(start), before(end)] }
  }
}

/** Undefined unless `path` is a day filter. */
export function dayFilterToWhere(path: string, condition: unknown): Where | undefined {
  const name = /^(\w+)Filter$/.exec(path)?.[1]
  if (!name) return undefined
  const comparisons = Object.entries(condition ?? {})
    // A filter that is still being filled in has no value.
    .filter(([, picked]) => picked !== undefined && picked !== null && picked !== '')
    .map(([operator, picked]) => compareWithDay(name, operator, picked))
  return { and: comparisons }
}
