import type { Db } from 'mongodb'

const hashesOf = async (db: Db) => (await db.command({ dbHash: 1 })).collections

/** The hash of a collection with no rows. */
const EMPTY = 'd41d8cd98f00b204e9800998ecf8427e'

/** Gives a function that puts back the rows that are there now. It writes only what has changed. */
export async function snapshot(db: Db) {
  const hashes = await hashesOf(db)
  const rows = {}
  for (const name of Object.keys(hashes))
    if (hashes[name] !== EMPTY) rows[name] = await db.collection(name).find().toArray()

  return async function restore({ except = [] } = {}) {
    const changed = Object.entries(await hashesOf(db)).filter(
      ([name, hash]) => hash !== (hashes[name] ?? EMPTY) && !except.includes(name),
    )
    await Promise.all(
      changed.map(async ([name]) => {
        await db.collection(name).deleteMany({})
        if (rows[name]) await db.collection(name).insertMany(rows[name])
      }),
    )
  }
}
