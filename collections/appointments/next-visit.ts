import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { depsFor } from '@/server/deps'
import { suggestNextVisit, type NextVisit } from '@/server/desk/suggest-next-visit'
import { suggestFromEntry } from '@/server/waitlist/read-waitlist'
import { deskStaff } from '@collections/access'

async function suggest(req: PayloadRequest): Promise<Partial<NextVisit> | null> {
  const [deps, { from, for: id, waiting, date }] = [depsFor(req.payload), req.query]
  if (typeof waiting === 'string') return suggestFromEntry(deps, waiting, date)
  const visit = typeof from === 'string' ? await suggestNextVisit(deps, from) : null
  if (typeof id !== 'string' || !ObjectId.isValid(id)) return visit
  const patient = await deps.db.patients.findOne({ _id: new ObjectId(id) })
  if (!patient) return visit
  const { fullName, phone, email } = patient
  return { ...visit, patient: id, fullName, phone, email }
}

/** One lookup for all the fields of a form. */
const suggestions = new WeakMap<PayloadRequest, ReturnType<typeof suggest>>()

function suggestionFor(req: PayloadRequest) {
  if (!deskStaff({ req })) return null
  const suggestion = suggestions.get(req) ?? suggest(req)
  suggestions.set(req, suggestion)
  return suggestion
}

/**
 * A field's default. The form is opened with ?from=<an earlier appointment>, ?for=<a patient>
 * or both, or with ?waiting=<a wait-list entry>.
 */
export const carriedOver =
  (name: keyof NextVisit, otherwise?: (req: PayloadRequest) => string | undefined) =>
  async ({ req }: { req: PayloadRequest }) =>
    (await suggestionFor(req))?.[name] ?? otherwise?.(req)
