import type { PayloadRequest } from 'payload'
import { depsFor } from '@/server/deps'
import { suggestNextVisit, type NextVisit } from '@/server/desk/suggest-next-visit'
import { deskStaff } from '@collections/access'

/** One lookup for all the fields of a form. */
const suggestions = new WeakMap<PayloadRequest, Promise<NextVisit | null>>()

function suggestionFor(req: PayloadRequest) {
  const id = req.query.from
  if (typeof id !== 'string' || !deskStaff({ req })) return null
  const suggestion = suggestions.get(req) ?? suggestNextVisit(depsFor(req.payload), id)
  suggestions.set(req, suggestion)
  return suggestion
}

/** A field's default. Book next visit opens the form with ?from=<an earlier appointment>. */
export const carriedOver =
  (name: keyof NextVisit, otherwise?: (req: PayloadRequest) => string | undefined) =>
  async ({ req }: { req: PayloadRequest }) =>
    (await suggestionFor(req))?.[name] ?? otherwise?.(req)
