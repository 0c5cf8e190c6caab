import path from 'node:path'
import type { Site } from '@scripts/local/site-settings'
import { openFileStore, type FileStore } from '@/server/media/file-store'

export { openFolder } from '@/server/media/file-store'

/** The site's uploads, where its settings put them. */
export const openUploads = ({ env, dataDir }: Site) =>
  openFileStore(env, path.join(dataDir, 'media'))

export async function copyFiles(from: FileStore, to: FileStore) {
  for (const name of await from.list()) await to.write(name, await from.read(name))
}
