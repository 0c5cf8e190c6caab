import { setTimeout as sleep } from 'node:timers/promises'
import { SharedCacheControls } from 'next/dist/server/lib/incremental-cache/shared-cache-controls.external'
import type { Payload } from 'payload'
import { migrations } from '@migrations'
import { MINUTE, SECOND } from '@/domain/clinic-time'
import { hasServicePage } from '@/server/catalogue/read-catalogue'
import { keepRedirectsLoaded } from '@/server/http/redirects'
import { lookUpServicePagesWith } from '@/server/http/service-addresses'
import { logConsoleErrors } from '@/server/logging'
import { readSettings } from '@/server/settings'
import { prepareDatabase } from '@/server/startup/prepare-database'
import { startSweep } from '@/server/sweep/sweep'
import { getDeps } from './load'

/** Long enough for two calls to Razorpay. Interrupted work is retried when its lease ends. */
const SWEEP_GRACE = 10 * SECOND

/**
 * Next limits its page cache, but also keeps each path's cache lifetime in a map that it never prunes,
 * so made-up /blog/… addresses would fill memory. Every cached page also stores its own lifetime.
 */
function pruneCacheNotes() {
  setInterval(() => SharedCacheControls.prototype.clear(), MINUTE).unref()
}

/** Next's own handlers finish the open requests and exit. This makes them wait for a mail or refund in progress. */
function stopSweepFirst({ logger }: Payload, stopSweep: () => Promise<unknown>) {
  for (const signal of ['SIGTERM', 'SIGINT'] as const) {
    const nextHandlers = process.listeners(signal)
    process.removeAllListeners(signal).on(signal, () => {
      logger.info({ signal }, 'Stopping')
      void Promise.race([stopSweep(), sleep(SWEEP_GRACE)]).then(() => {
        for (const handle of nextHandlers) handle(signal)
      })
    })
  }
}

/** Runs before the first request. Next would log a failure here and keep serving, so this exits instead. */
export async function startServer() {
  try {
    process.env.NEXTAUTH_URL = readSettings(process.env).SITE_URL
    // Payload formats a version's time in the server's zone, and has no setting for it.
    process.env.TZ = 'Asia/Kolkata'
    const deps = await getDeps()
    await prepareDatabase(deps, migrations)
    stopSweepFirst(deps.payload, startSweep(deps))
    lookUpServicePagesWith((slug) => hasServicePage(deps.db, slug))
    await keepRedirectsLoaded(deps)
    pruneCacheNotes()
    if (process.env.NODE_ENV === 'production') logConsoleErrors(deps.payload)
  } catch (error) {
    console.error(error instanceof Error ? error.message : error)
    process.exit(1)
  }
}
