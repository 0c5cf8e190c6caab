import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { Timestamp, type Db } from 'mongodb'
import * as z from 'zod/mini'
import type { Site } from '@scripts/local/site-settings'
import { partsOf, type BackupRecord } from './backups'
import { runTool, withDatabase } from './database'
import { copyFiles, openFolder, openUploads } from './uploads'

const ATTEMPTS = 20
const clusterClock = z.object({ operationTime: z.instanceof(Timestamp) })

export async function checksum(file: string) {
  const hash = createHash('sha256')
  await pipeline(createReadStream(file), hash)
  return hash.digest('hex')
}

async function hadTransactionSince(db: Db, { t, i }: Timestamp) {
  const changes = db.watch([{ $match: { txnNumber: { $exists: true } } }], {
    startAtOperationTime: new Timestamp({ t, i: i + 1 }),
    maxAwaitTimeMS: 500,
  })
  // The first call may only open the stream.
  const change = (await changes.tryNext()) ?? (await changes.tryNext())
  await changes.close()
  return !!change
}

/**
 * mongodump reads one collection after another, so a booking made meanwhile could be kept without its
 * seat. Its --oplog would mend that, but needs the whole server and rights that a hosted one withholds.
 */
async function dumpAtRest(site: Site, db: Db, archive: string) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const { operationTime } = clusterClock.parse(await db.command({ ping: 1 }))
    await runTool('mongodump', site, db, [
      `--db=${db.databaseName}`,
      '--gzip',
      `--archive=${archive}`,
    ])
    if (!(await hadTransactionSince(db, operationTime))) return
  }
  throw new Error(`The data changed during each of ${ATTEMPTS} tries. Back up at a quieter time.`)
}

/** Writes the database and the uploads into a new folder under `folder`, and gives its path. */
export function takeBackup(site: Site, folder: string) {
  return withDatabase(site, async (db) => {
    if ((await db.collections()).length === 0)
      throw new Error(`The database ${db.databaseName} is empty. Is DATABASE_URL the site’s?`)
    const takenAt = new Date()
    const backup = path.join(folder, `tadbeer-${takenAt.toISOString().replace(/[:.]/g, '-')}`)
    const { archive, media, record } = partsOf(backup)
    // It holds every patient's details.
    await mkdir(backup, { recursive: true, mode: 0o700 })
    try {
      await dumpAtRest(site, db, archive)
      await copyFiles(await openUploads(site), await openFolder(media))
      const kept: BackupRecord = {
        takenAt,
        database: db.databaseName,
        sha256: await checksum(archive),
      }
      await writeFile(record, `${JSON.stringify(kept, null, 2)}\n`)
      return backup
    } catch (error) {
      await rm(backup, { recursive: true })
      throw error
    }
  })
}
