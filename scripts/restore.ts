import { parseArgs } from 'node:util'
import { clinicClock, formatSlot } from '@/domain/clinic-time'
import { backupsFolder, listBackups } from './data/backups'
import { restoreBackup } from './data/restore-backup'
import { runCommand } from './local/lifetime'
import { typedPath } from './local/run'
import { siteSettings } from './local/site-settings'

const USAGE = 'Usage: npm run restore -- <folder of a backup, or of several> [--replace]'

await runCommand(async (onStop) => {
  const { values, positionals } = parseArgs({
    options: { replace: { type: 'boolean' } },
    allowPositionals: true,
  })
  const site = await siteSettings(onStop)
  if (!positionals[0]) {
    const known = await listBackups(backupsFolder(site))
    throw new Error([USAGE, ...known.map(({ backup }) => `  ${backup}`)].join('\n'))
  }

  const named = typedPath(positionals[0])
  const backup = (await listBackups(named))[0]?.backup ?? named
  const { takenAt } = await restoreBackup(site, backup, values.replace)
  console.log(`Restored ${backup}, taken on ${formatSlot(clinicClock(takenAt))}, clinic time.`)
})
