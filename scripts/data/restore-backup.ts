import { existsSync } from 'node:fs'
import { step } from '@scripts/local/run'
import type { Site } from '@scripts/local/site-settings'
import { backupsFolder, checksum, partsOf, readRecord } from './backups'
import { mongorestore, withDatabase } from './database'
import { takeBackup } from './take-backup'
import { copyFiles, openFolder, storesOf } from './uploads'

/** Nothing is overwritten without `replace`, and then only after a backup of its own. */
export async function restoreBackup(site: Site, backup: string, replace = false) {
  const { archive, dump } = partsOf(backup)
  const record = await readRecord(backup)
  if (!record) throw new Error(`${backup} is not a complete backup: it has no backup.json.`)
  if ((await checksum(backup, record.database)) !== record.sha256)
    throw new Error(`${backup} is damaged: its database is not as it was written. Copy it again.`)

  await withDatabase(site, async (db) => {
    const collections = await db.collections()
    if (collections.length > 0 && !replace) {
      throw new Error(
        `The database ${db.databaseName} is not empty. Stop the site and add --replace: what is there now is backed up first.`,
      )
    }
    if (collections.length > 0)
      step(`What was there is kept in ${await takeBackup(site, backupsFolder(site))}`)

    // Shows that the tool is there and can read the backup, before anything is dropped.
    const restore = [
      '--gzip',
      existsSync(dump) ? `--dir=${dump}` : `--archive=${archive}`,
      '--stopOnError',
    ]
    await mongorestore(site, db, [...restore, '--dryRun'])
    // An older backup has no folder of private files.
    for (const { store, folder } of await storesOf(site, backup))
      if (existsSync(folder)) await copyFiles(await openFolder(folder), store)
    await Promise.all(collections.map((collection) => collection.drop()))
    await mongorestore(site, db, [
      ...restore,
      ...[`--nsFrom=${record.database}.*`, `--nsTo=${db.databaseName}.*`],
    ])
  })
  return record
}
