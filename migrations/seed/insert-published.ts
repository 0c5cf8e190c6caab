import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { ObjectId, type Document } from 'mongodb'
import { openDatabase } from '@/server/db/database'

/** Rows for an array field. Payload needs an id on each; one that a row has already is kept. */
export const withIds = <Row extends object>(rows: Row[]) =>
  rows.map((row) => ({ id: new ObjectId().toHexString(), ...row }))

/** Inserts published documents, each with its first version, in the shape that Payload stores. */
export async function insertPublished(
  { payload, session }: Pick<MigrateUpArgs, 'payload' | 'session'>,
  collection: string,
  documents: Document[],
) {
  if (documents.length === 0) return
  const { mongo } = openDatabase(payload)
  const now = new Date()
  const dates = { createdAt: now, updatedAt: now }
  const stored = documents.map((fields) => ({
    id: new ObjectId(),
    fields: { ...fields, ...dates, _status: 'published' },
  }))
  await mongo.collection(collection).insertMany(
    stored.map(({ id, fields }) => ({ _id: id, ...fields })),
    { session },
  )
  await mongo.collection(`_${collection}_versions`).insertMany(
    stored.map(({ id, fields }) => ({ parent: id, version: fields, latest: true, ...dates })),
    { session },
  )
}
