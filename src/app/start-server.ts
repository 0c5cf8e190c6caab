import { SharedCacheControls } from 'next/dist/server/lib/incremental-cache/shared-cache-controls.external'
import { MINUTE } from '@/domain/clinic-time'
import { readSettings } from '@/server/settings'
import { prepareDatabase } from '@/server/startup/prepare-database'
import { startSweep } from '@/server/sweep/sweep'
import { loadDeps } from './load'

/**
 * Next bounds its page cache, but also notes each address's lifetime in a map that it never prunes,
 * so made-up /blog/… addresses would fill memory. Every cached page carries its own copy of the note.
 */
function pruneCacheNotes() {
  setInterval(() => SharedCacheControls.prototype.clear(), MINUTE).unref()
}

/** Runs before the first request. Next would log a failure here and serve on, so this exits instead. */
export async function startServer() {
  try {
    process.env.NEXTAUTH_URL = readSettings(process.env).SITE_URL
    const deps = await loadDeps()
    await prepareDatabase(deps)
    startSweep(deps)
    pruneCacheNotes()
  } catch (error) {
    console.error(error instanceof Error ? error.message : error)
    process.exit(1)
  }
}
