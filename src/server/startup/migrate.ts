import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '@/domain/clinic-time'
import { isWriteConflict, KILLED_TRANSACTION_WAIT } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { settingsError } from '@/server/settings'
import { withStartupLock } from './startup-lock'

/** Payload's own `Migration` type rejects the functions that Payload generates; method syntax accepts them. */
export interface Migration {
  name: string
  up(args: unknown): Promise<void>
  down(args: unknown): Promise<void>
}

async function appliedNames({ payload }: Deps) {
  const { docs } = await payload.find({ collection: 'payload-migrations', pagination: false })
  return docs.map(({ name }) => name)
}

async function applyPending({ payload }: Deps, migrations: Migration[]) {
  const deadline = Date.now() + KILLED_TRANSACTION_WAIT
  for (;;) {
    try {
      await payload.db.migrate({ migrations })
      return
    } catch (error) {
      if (!isWriteConflict(error) || Date.now() > deadline) throw error
      payload.logger.warn('Waiting for the transaction of an interrupted migration to end')
      await sleep(10 * SECOND)
    }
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
    await withStartupLock(deps, async () => {
      // A migration can change any record, and no report is read until it ends.
      await deps.db.reportDays.deleteMany({})
      await applyPending(deps, migrations)
    })
}
