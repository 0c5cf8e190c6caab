import type { GlobalBeforeOperationHook, Plugin } from 'payload'
import { sessionOf } from '@/server/db/session-of'
import { lockKey } from '@/server/db/transaction'
import { depsFor } from '@/server/deps'

const lockOnSave: GlobalBeforeOperationHook = async ({ operation, global, req }) => {
  if (operation === 'update')
    await lockKey(depsFor(req.payload).db, await sessionOf(req), `settings:${global.slug}`)
}

/**
 * A settings page has no document until its first save, so two first saves would each insert one.
 * With the lock they conflict, and the loser is retried as an update.
 */
export const lockSettings: Plugin = (config) => ({
  ...config,
  globals: config.globals?.map(({ hooks, ...global }) => ({
    ...global,
    hooks: { ...hooks, beforeOperation: [lockOnSave, ...(hooks?.beforeOperation ?? [])] },
  })),
})
