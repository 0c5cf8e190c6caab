import { BACKUP_OVERDUE_DAYS } from '@/domain/backups'
import { after, DAY } from '@/domain/clinic-time'
import { BACKUP_FLAG, PUBLIC_FLAG } from '@/server/db/flags'
import type { Deps } from '@/server/deps'

/** One row if a public site's backup is overdue. One with none yet counts from its first start. */
export async function readOverdueBackup({ db, now }: Deps) {
  const [opened, backup] = await Promise.all(
    [PUBLIC_FLAG, BACKUP_FLAG].map((_id) => db.flags.findOne({ _id })),
  )
  const overdue = opened && after((backup ?? opened).at, BACKUP_OVERDUE_DAYS * DAY) < now()
  return overdue ? [{ lastAt: backup?.at ?? null }] : []
}
