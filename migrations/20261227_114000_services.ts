// Fills the catalogue with the first services, and moves one's hours there from the schedule.
import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { USUAL_MINUTES } from '@/domain/catalogue/service'
import type { Service } from '@/payload-types'
import { openDatabase } from '@/server/db/database'
import { insertPublished, withIds } from './seed/insert-published'
import { SERVICE_SEEDS } from './seed/services'

export async function up({ payload, session }: MigrateUpArgs) {
  const { mongo } = openDatabase(payload)
  const schedule = await mongo
    .collection<{ greekRegimenHours?: Service['hours'] }>('globals')
    .findOneAndUpdate(
      { globalType: 'schedule' },
      { $unset: { greekRegimenHours: '' } },
      { session },
    )

  const services = SERVICE_SEEDS.map((seed, index) => ({
    ...{ minutes: USUAL_MINUTES, bookableOnline: true, position: (index + 1) * 10 },
    ...{ onChart: false, hasCard: true, inMenu: false, inFooter: false },
    ...seed,
    ...(seed.hours && { hours: schedule?.greekRegimenHours ?? seed.hours }),
    labels: [seed.label, ...(seed.labels ?? [])],
    benefits: withIds(seed.benefits ?? []),
    process: withIds(seed.process ?? []),
  }))
  await insertPublished({ payload, session }, 'services', services)
}

export const down = () => Promise.reject(new Error('Restore the backup from before the upgrade.'))
