// Fills the catalogue with the first services, and moves one's hours there from the schedule.
import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { ObjectId } from 'mongodb'
import { USUAL_MINUTES } from '@/domain/catalogue/service'
import type { Service } from '@/payload-types'
import { openDatabase } from '@/server/db/database'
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

  const stamps = { createdAt: new Date(), updatedAt: new Date() }
  const services = SERVICE_SEEDS.map((seed, index) => ({
    _id: new ObjectId(),
    fields: {
      ...{ minutes: USUAL_MINUTES, bookableOnline: true, position: (index + 1) * 10 },
      ...seed,
      ...(seed.hours && { hours: schedule?.greekRegimenHours ?? seed.hours }),
      labels: [seed.label, ...(seed.labels ?? [])],
      _status: 'published',
      ...stamps,
    },
  }))
  await mongo.collection('services').insertMany(
    services.map(({ _id, fields }) => ({ _id, ...fields })),
    { session },
  )
  await mongo.collection('_services_versions').insertMany(
    services.map(({ _id, fields }) => ({ parent: _id, version: fields, latest: true, ...stamps })),
    { session },
  )
}

export const down = () => Promise.reject(new Error('Restore the backup from before the upgrade.'))
