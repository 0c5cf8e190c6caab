import type { Database } from '@/server/db/database'

/**
 * The first of `count` unused numbers. Outside any transaction, so that new patients do not wait for
 * one another; one that is tried again leaves a gap.
 */
export async function takePatientNumbers(db: Database, count = 1) {
  const counter = await db.counters.findOneAndUpdate(
    { _id: 'patients' },
    { $inc: { last: count } },
    { upsert: true, returnDocument: 'after' },
  )
  return (counter?.last ?? count) - count + 1
}
