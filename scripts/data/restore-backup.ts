import { step } from '@scripts/local/run'
import type { Site } from '@scripts/local/site-settings'
import { backupsFolder, partsOf, readRecord } from './backups'
import { runTool, withDatabase } from './database'
import { checksum, takeBackup } from './take-backup'
import { copyFiles, openFolder, openUploads } from './uploads'

/** Nothing is overwritten without `replace`, and then only after a backup of its own. */
export async function restoreBackup(site: Site, backup: string, replace = false) {
  const { archive, media } = partsOf(backup)
  const record = await readRecord(backup)
  if (!record) throw new Error(`${backup} is not a complete backup: it has no backup.json.`)
  if ((await checksum(archive)) !== record.sha256)
    throw new Error(`${archive} is damaged: it is not the file that was written. Copy it again.`)

  await withDatabase(site, async (db) => {
    const collections = await db.collections()
    if (collections.length > 0 && !replace) {
      throw new Error(
        `The database ${db.databaseName} is not empty. Stop the site and add --replace: what is there now is backed up first.`,
      )
    }
    if (collections.length > 0)
      step(`What was there is kept in ${await takeBackup(site, backupsFolder(site))}`)

    // Shows that the tool is there and can read the archive, before anything is dropped.
    const restore = ['--gzip', `--archive=${archive}`, '--stopOnError']
    await runTool('mongorestore', site, db, [...restore, '--dryRun'])
    await copyFiles(await openFolder(media), await openUploads(site))
    for (const collection of collections) await collection.drop()
    await runTool('mongorestore', site, db, [
      ...restore,
      ...[`--nsFrom=${record.database}.*`, `--nsTo=${db.databaseName}.*`],
    ])
  })
  return record
}
