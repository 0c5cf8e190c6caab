import type { CollectionBeforeOperationHook } from 'payload'
import * as z from 'zod/mini'
import { keysToFind } from '@/domain/appointments/search-keys'

const listSearch = z.object({ searchKeys: z.object({ like: z.string() }) })

/** Payload's list asks for `searchKeys like <typed>`, a scan; this makes it a lookup in the index. */
function withKeyLookup(where: unknown): unknown {
  if (Array.isArray(where)) return where.map(withKeyLookup)
  if (typeof where !== 'object' || where === null || where instanceof Date) return where
  const typed = listSearch.safeParse(where).data?.searchKeys.like
  if (typed === undefined)
    return Object.fromEntries(
      Object.entries(where).map(([key, value]) => [
        key,
        key === 'and' || key === 'or' ? withKeyLookup(value) : value,
      ]),
    )
  const keys = keysToFind(typed)
  return { and: (keys.length > 0 ? keys : [typed]).map((key) => ({ searchKeys: { equals: key } })) }
}

export const searchByKeys: CollectionBeforeOperationHook = ({ args, operation }) => {
  if (operation === 'read' && 'where' in args)
    Object.assign(args, { where: withKeyLookup(args.where) })
}
