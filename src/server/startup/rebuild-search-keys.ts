import type { AnyBulkWriteOperation, Db } from 'mongodb'
import { searchKeysOf, type Searchable } from '@/domain/appointments/search-keys'

type Row = Searchable & { name?: string; searchKeys?: string[] }

const SEARCHED = ['appointments', 'abandoned-payments', 'contact-submissions', 'users']
const BATCH = 1000

/**
 * For migrations. It runs outside their transaction, which MongoDB would abort after a minute;
 * that is safe because it can be interrupted and run again.
 */
export async function rebuildSearchKeys(mongo: Db) {
  for (const name of SEARCHED) {
    const collection = mongo.collection<Row>(name)
    if (!(await collection.findOne())) continue
    // `prepareDatabase` builds the index again, which is faster than updating it row by row.
    for (const index of await collection.indexes())
      if (index.name && 'searchKeys' in index.key) await collection.dropIndex(index.name)

    const projection = { fullName: 1, name: 1, phone: 1, reference: 1, paymentId: 1 }
    const updates: AnyBulkWriteOperation<Row>[] = []
    for await (const row of collection.find({}, { projection, sort: { _id: 1 } })) {
      const searchKeys = searchKeysOf({ fullName: row.name, ...row })
      // The whole row is the filter, so that a concurrent correction or erasure keeps its own keys.
      updates.push({ updateOne: { filter: row, update: { $set: { searchKeys } } } })
      if (updates.length === BATCH) await collection.bulkWrite(updates.splice(0))
    }
    if (updates.length > 0) await collection.bulkWrite(updates)
  }
}
