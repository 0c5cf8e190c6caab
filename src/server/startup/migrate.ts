import { setTimeout as sleep } from 'node:timers/promises'
import type { Migration } from 'payload'
import { after, SECOND } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { logFailure } from '@/server/logging'
import { settingsError } from '@/server/settings'

const LEASE = 30 * SECOND
const _id = 'migrate'

async function appliedNames({ payload }: Deps) {
  const { docs } = await payload.find({ collection: 'payload-migrations', pagination: false })
  return docs.map(({ name }) => name)
}

/** Payload's runner has no lock, and instances start together. */
async function aloneAmongInstances(deps: Deps, work: () => Promise<void>) {
  const { db, now } = deps
  const lease = () => ({ $set: { dueAt: after(now(), LEASE) } })
  await db.chores.updateOne({ _id }, { $setOnInsert: { dueAt: now() } }, { upsert: true })
  while (!(await db.chores.findOneAndUpdate({ _id, dueAt: { $lte: now() } }, lease())))
    await sleep(500)

  const renewal = setInterval(() => {
    db.chores
      .updateOne({ _id }, lease())
      .catch((error: unknown) => logFailure(deps, 'The migration’s lease was not renewed', error))
  }, LEASE / 3)
  try {
    await work()
  } finally {
    clearInterval(renewal)
    await db.chores.updateOne({ _id }, { $set: { dueAt: now() } })
  }
}

/** Brings the database up to this release, and refuses one that a later release has changed. */
export async function migrate(deps: Deps, migrations: Migration[]) {
  const applied = await appliedNames(deps)
  const unknown = applied.filter((name) => !migrations.some((known) => known.name === name))
  if (unknown.length > 0) {
    throw settingsError([
      `DATABASE_URL is the database of a later release (it has ${unknown.join(', ')}): run that release, or restore a backup from before it`,
    ])
  }
  if (migrations.some(({ name }) => !applied.includes(name)))
    await aloneAmongInstances(deps, () => deps.payload.db.migrate({ migrations }))
}
