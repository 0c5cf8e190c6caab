import { randomUUID } from 'node:crypto'
import { ObjectId, type ClientSession } from 'mongodb'
import type { StoredService } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

interface Version {
  parent: ObjectId
  latest: boolean
  version: object
}

/**
 * Changes the published service and its newest version alike. Through the driver, since Payload
 * would also publish the rest of a waiting draft.
 */
export async function amendService(
  { db, now }: Deps,
  session: ClientSession,
  parent: ObjectId,
  changes: Partial<StoredService>,
) {
  // The new revision gives an open editor a conflict, where it would otherwise undo this.
  const changed = { ...changes, revision: randomUUID(), updatedAt: now() }
  await db.services.updateOne({ _id: parent }, { $set: changed }, { session })

  const versions = db.mongo.collection<Version>('_services_versions')
  const newest = await versions.findOneAndUpdate(
    { parent, latest: true },
    { $set: { latest: false } },
    { session },
  )
  if (!newest) return
  const stamps = { _id: new ObjectId(), createdAt: now(), updatedAt: now() }
  await versions.insertOne(
    { parent, latest: true, version: { ...newest.version, ...changed }, ...stamps },
    { session },
  )
}
