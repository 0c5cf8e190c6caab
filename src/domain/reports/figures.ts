import type { AppointmentStatus } from '@/domain/appointments/appointment'
import { METHOD_LABELS } from '@/domain/money/desk-payment'
import { formatPaise } from '@/domain/money/paise'

/** '7 h 30 min' */
export const formatMinutes = (minutes: number) =>
  `${Math.floor(minutes / 60).toLocaleString('en-IN')} h${minutes % 60 ? ` ${minutes % 60} min` : ''}`

export const formatCount = (count: number) => count.toLocaleString('en-IN')

/** What a report adds up. `format` is null where each row counts as one. */
export const FIGURES = {
  method: { title: 'Takings', format: formatPaise },
  place: { title: 'Takings', format: formatPaise },
  service: { title: 'Takings', format: formatPaise },
  practitioner: { title: 'Takings', format: formatPaise },
  source: { title: 'Takings', format: formatPaise },
  returned: { title: 'Refunded or handed back', format: formatPaise },
  billed: { title: 'Billed', format: formatPaise },
  discounts: { title: 'Discounts', format: formatPaise },
  dues: { title: 'Still due', format: formatPaise },
  cash: { title: 'Cash over or short', format: formatPaise },
  uncounted: { title: 'Cash on days with no count', format: formatPaise },
  minutes: { title: 'Time booked', format: formatMinutes },
  visits: { title: 'Visits', format: null },
  bookings: { title: 'Bookings made', format: null },
  patients: { title: 'Patients', format: null },
  abandoned: { title: 'Payments abandoned', format: null },
}
export type Figure = keyof typeof FIGURES

export const isFigure = (name: unknown): name is Figure =>
  typeof name === 'string' && Object.hasOwn(FIGURES, name)

/** A figure, or with a `key` one part of it, such as the takings in cash. */
export interface Selection {
  figure: Figure
  key?: string
}

/** The key of what cannot be attributed. */
export const NONE = 'none'
/** The key of a bill's free lines. */
export const FREE_LINES = 'items'
/** The key of what was paid for courses, where the other keys are those of visits. */
export const COURSES = 'courses'

const METHODS = { ...METHOD_LABELS, online: 'Online' }

const STATUSES: Record<AppointmentStatus, string> = {
  completed: 'Completed',
  confirmed: 'Confirmed, not marked completed',
  'no-show': 'No-shows',
  cancelled: 'Cancelled',
  pending: 'Paid, with no seat',
}

const SOURCES = {
  desk: 'At the desk or by phone',
  online: 'Online, source not known',
  [COURSES]: 'Courses',
  [NONE]: 'With no booking',
}

/** The words for the keys that are not a service, a practitioner or a site. */
export const KEY_LABELS: Partial<Record<Figure, Record<string, string>>> = {
  method: METHODS,
  returned: METHODS,
  place: { online: 'Online', desk: 'At the desk' },
  service: { [FREE_LINES]: 'Medicines and other items', [NONE]: 'With no visit or bill' },
  practitioner: { [COURSES]: 'Courses', [NONE]: 'No practitioner named' },
  minutes: { [NONE]: 'No practitioner named' },
  source: SOURCES,
  bookings: SOURCES,
  visits: STATUSES,
  dues: { within: 'On bills of these dates', earlier: 'On earlier bills' },
  cash: { changed: 'Changed after the count' },
  patients: { new: 'New', returning: 'Returning' },
  abandoned: { recovered: 'Paid later' },
}
