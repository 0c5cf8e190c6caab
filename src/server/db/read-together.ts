import type { Document } from 'mongodb'
import type { Database } from './database'

export interface Query {
  from: string
  pipeline: Document[]
}

/** Runs small queries on several collections in one round trip, which costs more than they do. */
export async function readTogether<Rows extends Document>(
  db: Database,
  queries: Record<keyof Rows, Query>,
) {
  const lookups = Object.entries(queries).map(([as, query]) => ({ $lookup: { ...query, as } }))
  const [rows] = await db.mongo.aggregate<Rows>([{ $documents: [{}] }, ...lookups]).toArray()
  if (!rows) throw new Error('An aggregation of one document gave none')
  return rows
}
