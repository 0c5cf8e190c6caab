// Search ignores a name's spacing and dots, finds a phone by its first digits, and covers more lists.
import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { openDatabase } from '@/server/db/database'
import { rebuildSearchKeys } from '@/server/startup/rebuild-search-keys'

export const up = ({ payload }: MigrateUpArgs) => rebuildSearchKeys(openDatabase(payload).mongo)

export const down = () => Promise.reject(new Error('Restore the backup from before the upgrade.'))
