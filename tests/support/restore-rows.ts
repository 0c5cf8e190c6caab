import { isDeepStrictEqual } from 'node:util'

/** Leaves just these rows in a collection. Comparing them costs far less than writing them again. */
export async function restoreRows(collection, rows = []) {
  if (rows.length > 0 && isDeepStrictEqual(await collection.find().toArray(), rows)) return
  await collection.deleteMany({})
  if (rows.length > 0) await collection.insertMany(rows)
}
