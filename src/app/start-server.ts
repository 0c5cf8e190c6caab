import { readSettings } from '@/server/settings'
import { prepareDatabase } from '@/server/startup/prepare-database'
import { startSweep } from '@/server/sweep/sweep'
import { loadDeps } from './load'

/** Runs before the first request. Next would log a failure here and serve on, so this exits instead. */
export async function startServer() {
  try {
    process.env.NEXTAUTH_URL = readSettings(process.env).SITE_URL
    const deps = await loadDeps()
    await prepareDatabase(deps)
    startSweep(deps)
  } catch (error) {
    console.error(error instanceof Error ? error.message : error)
    process.exit(1)
  }
}
