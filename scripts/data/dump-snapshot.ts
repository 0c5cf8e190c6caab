import { createWriteStream } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGzip, gzipSync } from 'node:zlib'
import { BSON, type Db } from 'mongodb'

/**
 * Writes every collection as it was at one instant, in the layout that mongorestore reads.
 * mongodump could keep a booking without its seat: its --oplog needs the whole server, and rights
 * that a hosted one withholds.
 */
export async function dumpSnapshot(db: Db, dump: string) {
  const folder = path.join(dump, db.databaseName)
  await mkdir(folder, { recursive: true })
  await db.client.withSession({ snapshot: true }, async (session) => {
    // The first read fixes the instant. Listing after it misses no collection that existed then.
    await db.collection('marks').findOne({}, { session })
    const collections = await db
      .listCollections({ type: 'collection' }, { nameOnly: false })
      .toArray()
    for (const { name, options } of collections) {
      if (name.startsWith('system.')) continue
      const [collection, file] = [db.collection(name), path.join(folder, encodeURIComponent(name))]
      const metadata = { collectionName: name, options, indexes: await collection.indexes() }
      await writeFile(
        `${file}.metadata.json.gz`,
        gzipSync(BSON.EJSON.stringify(metadata, { relaxed: false })),
      )
      await pipeline(
        collection.find({}, { session, raw: true }),
        createGzip(),
        createWriteStream(`${file}.bson.gz`),
      )
    }
  })
}
