import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readdir, readFile, rm } from 'node:fs/promises'
import path from 'node:path'
import * as z from 'zod/mini'
import type { Site } from '@scripts/local/site-settings'
import { BACKUP_DAYS } from '@/domain/backups'
import { DAY } from '@/domain/clinic-time'

/** A backup is a folder of these. Its record is written last, so one that was cut short has none. */
export const partsOf = (backup: string) => ({
  dump: path.join(backup, 'database'),
  // Release 0.1.0 wrote this in place of the dump.
  archive: path.join(backup, 'database.archive.gz'),
  record: path.join(backup, 'backup.json'),
})

const record = z.object({ takenAt: z.coerce.date(), database: z.string(), sha256: z.string() })
export type BackupRecord = z.infer<typeof record>

export async function readRecord(backup: string) {
  const file = partsOf(backup).record
  return existsSync(file) ? record.parse(JSON.parse(await readFile(file, 'utf8'))) : null
}

/** Of the archive, or of the dump's files in the order of their names. */
export async function checksum(backup: string, database: string) {
  const { archive, dump } = partsOf(backup)
  const folder = path.join(dump, database)
  const files = existsSync(folder)
    ? (await readdir(folder))
        .filter((name) => name.endsWith('.gz'))
        .sort()
        .map((name) => path.join(folder, name))
    : [archive].filter(existsSync)
  const hash = createHash('sha256')
  for (const file of files) hash.update(await readFile(file))
  return hash.digest('hex')
}

export const backupsFolder = ({ env, dataDir }: Site) =>
  path.resolve(env.BACKUP_DIR ?? path.join(dataDir, 'backups'))

/** The complete ones, newest first. */
export async function listBackups(folder: string) {
  const names = existsSync(folder) ? await readdir(folder) : []
  const found = await Promise.all(
    names.map(async (name) => {
      const backup = path.join(folder, name)
      const kept = name.startsWith('tadbeer-') && (await readRecord(backup))
      return kept
        ? [{ backup, takenAt: kept.takenAt, age: Date.now() - kept.takenAt.getTime() }]
        : []
    }),
  )
  return found.flat().sort((a, b) => a.age - b.age)
}

/** However long the site was down, the last three stay. */
export async function pruneBackups(folder: string) {
  for (const { backup, age } of (await listBackups(folder)).slice(3))
    if (age > BACKUP_DAYS * DAY) await rm(backup, { recursive: true })
}
