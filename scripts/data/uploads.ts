import path from 'node:path'
import type { Site } from '@scripts/local/site-settings'
import { openFileStore, type FileStore } from '@/server/media/file-store'
import { openPrivateStore, PRIVATE_FOLDER } from '@/server/notes/private-files'

export { openFolder } from '@/server/media/file-store'

/** The site's uploads, where its settings put them. */
export const openUploads = ({ env, dataDir }: Site) =>
  openFileStore(env, path.join(dataDir, 'media'))

/** Each of the site's stores of files, and the folder for it in `backup`. */
export const storesOf = async (site: Site, backup: string) => [
  { store: await openUploads(site), folder: path.join(backup, 'media') },
  {
    store: await openPrivateStore(site.env, site.dataDir),
    folder: path.join(backup, PRIVATE_FOLDER),
  },
]

export async function copyFiles(from: FileStore, to: FileStore) {
  for (const name of await from.list()) await to.write(name, await from.read(name))
}

/** Copies what `to` lacks. An upload that staff delete meanwhile is left out. */
export async function copyNewUploads(from: FileStore, to: FileStore) {
  const copied = new Set(await to.list())
  for (const name of await from.list()) {
    if (copied.has(name)) continue
    const bytes = await from.read(name).catch(async (error: unknown) => {
      if ((await from.list()).includes(name)) throw error
      return null
    })
    if (bytes) await to.write(name, bytes)
  }
}
