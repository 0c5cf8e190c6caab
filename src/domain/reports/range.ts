import { addDays, addMonths, formatMonth, isDay, slotStart } from '@/domain/clinic-time'
import { financialYearOf } from '@/domain/money/bill'

/** The clinic's days, both ends included. */
export interface Range {
  from: string
  to: string
}

const MOST_YEARS = 5

export const monthStart = (day: string) => `${day.slice(0, 8)}01`
const monthEnd = (day: string) => addDays(addMonths(monthStart(day), 1), -1)
const yearStart = (day: string) => `${financialYearOf(day).slice(0, 4)}-04-01`

export const thisMonth = (today: string): Range => ({ from: monthStart(today), to: today })

export function quickRanges(today: string): (Range & { label: string })[] {
  const endOfLastMonth = addDays(monthStart(today), -1)
  const endOfLastYear = addDays(yearStart(today), -1)
  return [
    { label: 'This month', ...thisMonth(today) },
    { label: 'Last month', from: monthStart(endOfLastMonth), to: endOfLastMonth },
    { label: `Year ${financialYearOf(today)}`, from: yearStart(today), to: today },
    {
      label: `Year ${financialYearOf(endOfLastYear)}`,
      from: yearStart(endOfLastYear),
      to: endOfLastYear,
    },
  ]
}

export const NO_DATES = 'Choose the first and the last date.'

export function problemWith({ from, to }: Range) {
  if (![from, to].every((day) => isDay(day) && /^2\d{3}-/.test(day))) return NO_DATES
  if (to < from) return 'The last date is before the first.'
  if (to >= addMonths(from, 12 * MOST_YEARS)) return `Choose ${MOST_YEARS} years at most.`
  return null
}

/** A filter for the instants of these days. */
export const instantsOf = ({ from, to }: Range) => ({
  $gte: slotStart({ date: from, time: '00:00' }),
  $lt: slotStart({ date: addDays(to, 1), time: '00:00' }),
})

/** Covers the days, which are in order, with ranges of a week at most. */
export function weeksCovering(days: string[]) {
  const ranges: Range[] = []
  for (const day of days) {
    const last = ranges.at(-1)
    if (last && day < addDays(last.from, 7)) last.to = day
    else ranges.push({ from: day, to: day })
  }
  return ranges
}

/** 'January 2030' */
export const formatYearMonth = (day: string) => `${formatMonth(day)} ${day.slice(0, 4)}`

/** 'January 2030', '1 to 7 January 2030', '1 April 2029 to 7 January 2030' */
export function formatRange({ from, to }: Range) {
  const date = (day: string) => Number(day.slice(8))
  const whole = (day: string) => `${date(day)} ${formatYearMonth(day)}`
  if (from === to) return whole(from)
  if (monthStart(from) !== monthStart(to)) return `${whole(from)} to ${whole(to)}`
  return date(from) === 1 && to === monthEnd(to)
    ? formatYearMonth(from)
    : `${date(from)} to ${whole(to)}`
}
