import type { CollectionBeforeOperationHook, Where } from 'payload'
import * as z from 'zod/mini'
import { keysToFind } from '@/domain/appointments/search-keys'
import { dayFilterToWhere } from './day-filter'

const search = z.object({ like: z.string() })

/** Payload's list asks for `searchKeys like <typed>`, a scan; this makes it a lookup in the index. */
function searchToWhere(path: string, condition: unknown): Where | undefined {
  const typed = path === 'searchKeys' ? search.safeParse(condition).data?.like : undefined
  if (typed === undefined) return undefined
  const { anyOf, allOf } = keysToFind(typed)
  const has = (key: string) => ({ searchKeys: { equals: key } })
  return { or: [...anyOf.map(has), ...(allOf.length > 0 ? [{ and: allOf.map(has) }] : [])] }
}

/** Turns a list's search and day filters into conditions on what is stored. */
export function resolveWhere(where: unknown): unknown {
  if (Array.isArray(where)) return where.map(resolveWhere)
  if (typeof where !== 'object' || where === null) return where
  const conditions = Object.entries(where).map(([path, condition]: [string, unknown]) =>
    path === 'and' || path === 'or'
      ? { [path]: resolveWhere(condition) }
      : (searchToWhere(path, condition) ??
        dayFilterToWhere(path, condition) ?? { [path]: condition }),
  )
  return conditions.length > 1 ? { and: conditions } : (conditions[0] ?? {})
}

/** On deletions too: "Select all" must delete exactly what the list shows. */
export const resolveListQuery: CollectionBeforeOperationHook = ({ args }) => {
  if ('where' in args && args.where) Object.assign(args, { where: resolveWhere(args.where) })
}
