// `npm run backup [-- folder]` takes one backup; with --daily it stays running and takes one a day.
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { DAY, MINUTE } from '@/domain/clinic-time'
import { BACKUP_FLAG } from '@/server/db/flags'
import { backupsFolder, listBackups, pruneBackups } from './data/backups'
import { withDatabase } from './data/database'
import { takeBackup } from './data/take-backup'
import { messageOf, runCommand } from './local/lifetime'
import { typedPath } from './local/run'
import { siteSettings } from './local/site-settings'

await runCommand(async (onStop) => {
  const { values, positionals } = parseArgs({
    options: { daily: { type: 'boolean' } },
    allowPositionals: true,
  })
  const site = await siteSettings(onStop)
  const folder = positionals[0] ? typedPath(positionals[0]) : backupsFolder(site)

  /** The site may not see the backups' folder, so it reads the newest one's date from the database. */
  const report = (at: Date) =>
    withDatabase(site, (db) =>
      db
        .collection<{ _id: string; at: Date }>('marks')
        .updateOne({ _id: BACKUP_FLAG }, { $max: { at } }, { upsert: true }),
    ).catch((error: unknown) =>
      // The backup is good all the same, as when its user may only read.
      console.warn(`The site was not told of this backup: ${messageOf(error)}`),
    )

  async function backUp() {
    console.log(`Backed up to ${await takeBackup(site, folder)}`)
    await report(new Date())
    // A folder named on the command line is its owner's to tidy.
    if (!positionals[0]) await pruneBackups(folder)
  }

  if (!values.daily) return backUp()
  // By the newest one's age, not the clock, so that a failure or a restart costs minutes and not a day.
  for (;;) {
    const [newest] = await listBackups(folder)
    await (newest && newest.age < DAY ? report(newest.takenAt) : backUp()).catch((error: unknown) =>
      console.error(`No backup: ${messageOf(error)}`),
    )
    await sleep(10 * MINUTE)
  }
})
