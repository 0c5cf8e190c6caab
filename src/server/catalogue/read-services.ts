// Through the driver, and without the pages' text: every booking and move comes here.
import type { ClientSession } from 'mongodb'
import type { Service } from '@/domain/catalogue/service'
import { toTimetable } from '@/domain/schedule/timetable'
import type { Database } from '@/server/db/database'
import type { StoredService } from '@/server/db/documents'

const BOOKING_FIELDS = [
  ...[
    'labels',
    'key',
    'slug',
    'minutes',
    'pricePaise',
    'withSteamPaise',
    'addOn',
    'bookableOnline',
  ],
  ...['featured', 'hasOwnHours', 'hours', 'cleaningMinutes', 'sunnahDays', '_status'],
]
const projection = Object.fromEntries(BOOKING_FIELDS.map((name) => [name, 1]))

/** Every service that was ever published, retired ones too, in the owner's order. */
export const EVER_PUBLISHED = [
  { $match: { 'labels.0': { $exists: true } } },
  { $sort: { position: 1, _id: 1 } },
  { $project: projection },
]

export const readServices = async (db: Database, session?: ClientSession) =>
  toServices(await db.services.aggregate<StoredService>(EVER_PUBLISHED, { session }).toArray())

export function toServices(stored: StoredService[]): Service[] {
  // Not in the query: MongoDB would sort `false` ahead of a missing value.
  stored.sort((a, b) => Number(!!b.featured) - Number(!!a.featured))
  return stored.map((service) => ({
    id: service._id.toHexString(),
    key: service.key ?? service._id.toHexString(),
    slug: service.slug ?? null,
    // Retiring stores the newest draft, whose label may never have been published.
    label: service.labels?.[0] ?? service.label,
    labels: service.labels ?? [],
    minutes: service.minutes,
    cleaningMinutes: service.cleaningMinutes ?? 0,
    sunnahDays: !!service.sunnahDays,
    pricePaise: service.pricePaise ?? null,
    withSteamPaise: service.withSteamPaise ?? null,
    addOn: !!service.addOn,
    bookableOnline: !!service.bookableOnline,
    featured: !!service.featured,
    retired: service._status !== 'published',
    timetable: service.hasOwnHours ? toTimetable(service.hours) : null,
  }))
}
