import type { CollectionBeforeOperationHook, Plugin } from 'payload'
import * as z from 'zod/mini'

const MAX_PAGE_SIZE = 100
/** Payload's default. Posts link to posts, so each further level can multiply the answer. */
const MAX_DEPTH = 2

/** Payload reads 0 as "all", and passes on whatever else the query held. */
const pageSize = (limit: unknown) =>
  typeof limit === 'number' && limit >= 1
    ? Math.min(Math.floor(limit), MAX_PAGE_SIZE)
    : MAX_PAGE_SIZE

const joinsWithOptions = z.record(z.string(), z.unknown())
const limited = z.looseObject({ limit: z.number() })

function capJoins(joins: unknown) {
  for (const join of Object.values(joinsWithOptions.safeParse(joins).data ?? {})) {
    const limit = limited.safeParse(join).data?.limit
    if (join && limit !== undefined) Object.assign(join, { limit: pageSize(limit) })
  }
}

const capRead: CollectionBeforeOperationHook = (hook) => {
  if (hook.operation !== 'read' || hook.overrideAccess || hook.req.user) return
  const { args } = hook
  // Payload filling in a page's relationships by id: a cap here would leave some of them out.
  if (args.currentDepth) return

  if (Number(args.depth) > MAX_DEPTH) args.depth = MAX_DEPTH
  capJoins(args.joins)
  if ('id' in args) return
  if (args.limit !== undefined || args.pagination === false) args.limit = pageSize(args.limit)
  args.pagination = true
}

/** Bounds what one request can read of any collection without signing in. */
export const capPublicReads: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map(({ hooks, ...collection }) => ({
    ...collection,
    hooks: { ...hooks, beforeOperation: [capRead, ...(hooks?.beforeOperation ?? [])] },
  })),
})
