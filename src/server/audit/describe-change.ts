import { isDeepStrictEqual } from 'node:util'

const BOOKKEEPING = [
  'updatedAt',
  'createdAt',
  'revision',
  'searchKeys',
  'identities',
  'onlyFromBooking',
  'searchText',
  'sessions',
  'token',
  'remindAt',
  'aftercareAt',
  'overridden',
  'courseVisit',
  'courseVisits',
  'origin',
  'askedFee',
  'askedAt',
  'payBy',
  'labels',
  'slugs',
]
/** The fields whose values say nothing about who a patient is. Of the others only the name is logged. */
const IMPERSONAL = [
  'status',
  '_status',
  'date',
  'time',
  'role',
  'feePaise',
  'pricePaise',
  'withSteamPaise',
  'seatsPerSlot',
  'closed',
  'minutes',
  'retired',
  'startEveryMinutes',
  'noticeDays',
  'freeChangeHours',
  'amountAtCentre',
  'methodAtCentre',
]

/** A form sends `false` and `''` for what was never set. */
const isSame = (a: unknown, b: unknown) =>
  (!a && !b && a !== 0 && b !== 0) || isDeepStrictEqual(a, b)

export function describeChange(before: object, after: object) {
  const earlier = new Map<string, unknown>(Object.entries(before))
  return Object.entries(after)
    .filter(([name, value]) => !BOOKKEEPING.includes(name) && !isSame(value, earlier.get(name)))
    .map(([name, value]) => (IMPERSONAL.includes(name) ? `${name}: ${String(value)}` : name))
    .join(', ')
}
