import { mkdir, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { Site } from '@scripts/local/site-settings'
import { checksum, partsOf, type BackupRecord } from './backups'
import { withDatabase } from './database'
import { dumpSnapshot } from './dump-snapshot'
import { copyNewUploads, openFolder, storesOf } from './uploads'

/** Writes the database and the uploads into a new folder under `folder`, and gives its path. */
export function takeBackup(site: Site, folder: string) {
  return withDatabase(site, async (db) => {
    if ((await db.collections()).length === 0)
      throw new Error(`The database ${db.databaseName} is empty. Is DATABASE_URL the site’s?`)
    const takenAt = new Date()
    const backup = path.join(folder, `tadbeer-${takenAt.toISOString().replace(/[:.]/g, '-')}`)
    const { dump, record } = partsOf(backup)
    // It holds every patient's details.
    await mkdir(backup, { recursive: true, mode: 0o700 })
    try {
      const stores = await storesOf(site, backup)
      const copyUploads = async () => {
        for (const each of stores) await copyNewUploads(each.store, await openFolder(each.folder))
      }
      // Before and after, so that the snapshot's files are here whether staff add or delete meanwhile.
      await copyUploads()
      await dumpSnapshot(db, dump)
      await copyUploads()
      const kept: BackupRecord = {
        takenAt,
        database: db.databaseName,
        sha256: await checksum(backup, db.databaseName),
      }
      await writeFile(record, `${JSON.stringify(kept, null, 2)}\n`)
      return backup
    } catch (error) {
      await rm(backup, { recursive: true })
      throw error
    }
  })
}
