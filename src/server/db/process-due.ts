import type { Collection, Document, Filter, WithId } from 'mongodb'
import { after, HOUR, SECOND } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { logFailure } from '@/server/logging'

const WORKERS = 4

/** The work has stored the next date itself, or deleted the document. */
export const SET_BY_WORK = 'set-by-work'

/**
 * Runs `work` on each document whose date in `field` has passed; `work` returns the next date, null
 * for none, or `SET_BY_WORK`. Claiming a document sets that date to the end of a lease, so no other
 * instance takes it, and after a crash it becomes due again.
 */
export async function processDue<Item extends Document>(
  deps: Deps,
  collection: Collection<Item>,
  field: keyof Item & string,
  work: (item: WithId<Item>) => Promise<Date | null | typeof SET_BY_WORK>,
  only: Document = {},
) {
  const startedAt = deps.now()
  // The driver's types cannot follow a computed key, so the filters are assembled.
  const where = (condition: Document): Filter<Item> =>
    Object.assign<Filter<Item>, Document>({}, condition)
  const set = (date: Date | null): Document => ({ $set: { [field]: date } })

  async function worker() {
    while (!deps.stopping?.aborted) {
      const leaseEnd = after(deps.now(), deps.settings.LEASE_SECONDS * SECOND)
      const item = await collection.findOneAndUpdate(
        where({ ...only, [field]: { $lte: startedAt } }),
        set(leaseEnd),
        { sort: { [field]: 1 } },
      )
      if (!item) return
      try {
        const next = await work(item)
        if (next === SET_BY_WORK) continue
        // Keeps it out of the current pass, and keeps a date that another writer set meanwhile.
        await collection.updateOne(
          where({ _id: item._id, [field]: leaseEnd }),
          set(next && next <= startedAt ? after(startedAt, 1) : next),
        )
      } catch (error) {
        logFailure(deps, `The sweep failed on an item of ${collection.collectionName}`, error)
      }
    }
  }
  await Promise.all(Array.from({ length: WORKERS }, worker))
}

/** Back-off: the next try comes after a quarter of the time waited so far, 6 hours at most. */
export function nextRetry(now: Date, since: Date) {
  return after(now, Math.min(Math.max(0, now.getTime() - since.getTime()) / 4, 6 * HOUR))
}
