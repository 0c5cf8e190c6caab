// A day is 'YYYY-MM-DD' and a time 'HH:mm', both on the clinic's clock. Days are computed here as
// UTC midnights, so that the server's or the visitor's time zone has no effect.

/** Asia/Kolkata, which has no daylight saving. */
const CLINIC_OFFSET = '+05:30'

export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const
export type Weekday = (typeof WEEKDAYS)[number]

const midnight = (day: string) => new Date(`${day}T00:00Z`)
const dayOf = (date: Date) => date.toISOString().slice(0, 10)

export const after = (instant: Date, milliseconds: number) =>
  new Date(instant.getTime() + milliseconds)

export const slotStart = ({ date, time }: { date: string; time: string }) =>
  new Date(`${date}T${time}${CLINIC_OFFSET}`)

/** What the clinic's calendar and clock show at an instant. */
export function clinicClock(instant: Date) {
  const shown = after(instant, 5.5 * HOUR).toISOString()
  return { date: shown.slice(0, 10), time: shown.slice(11, 16) }
}

export function isDay(text: string) {
  const date = midnight(text)
  return !Number.isNaN(date.getTime()) && dayOf(date) === text
}

export const addDays = (day: string, days: number) => dayOf(after(midnight(day), days * DAY))

/** Stops at the end of a shorter month: three months from 30 November is 28 February. */
export function addMonths(day: string, months: number) {
  const date = midnight(day)
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months]
  const sameDate = Date.UTC(year, month, date.getUTCDate())
  return dayOf(new Date(Math.min(sameDate, Date.UTC(year, month + 1, 0))))
}

export function eachDay(first: string, last: string) {
  const count = (midnight(last).getTime() - midnight(first).getTime()) / DAY + 1
  return Array.from({ length: count }, (_, index) => addDays(first, index))
}

/** Monday is 0. */
export const weekdayIndex = (day: string) => (midnight(day).getUTCDay() + 6) % 7

function dayFormat(options: Intl.DateTimeFormatOptions) {
  const format = new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'UTC' })
  return (day: string) => format.format(midnight(day))
}
const weekdayName = dayFormat({ weekday: 'long' })

/** 'Mar 05, 2024' */
export const formatListDay = dayFormat({ month: 'short', day: '2-digit', year: 'numeric' })
/** 'January 5, 2024' */
export const formatLongDay = dayFormat({ dateStyle: 'long' })
/** 'January' */
export const formatMonth = dayFormat({ month: 'long' })
/** 'Friday, 5 January' */
export const formatDay = (day: string) =>
  `${weekdayName(day)}, ${Number(day.slice(8))} ${formatMonth(day)}`
/** 'Fri 5 Jan' */
export const formatShortDay = (day: string) =>
  `${weekdayName(day).slice(0, 3)} ${Number(day.slice(8))} ${formatMonth(day).slice(0, 3)}`

/** '13:00' is '01:00 PM'. */
export function formatTime(time: string) {
  const hour = Number(time.slice(0, 2))
  return `${String(hour % 12 || 12).padStart(2, '0')}${time.slice(2)} ${hour < 12 ? 'AM' : 'PM'}`
}

/** 'Friday, 5 January at 01:00 PM' */
export const formatSlot = ({ date, time }: { date: string; time: string }) =>
  `${formatDay(date)} at ${formatTime(time)}`

/** '12 hours' */
export const hoursInWords = (hours: number) => `${hours} ${hours === 1 ? 'hour' : 'hours'}`
