import type { Db } from 'mongodb'
import { PUBLIC_MARK, TRIAL_MARK } from '@/server/db/marks'

/** Why this database must not serve this site, if there is a reason. */
export async function databaseProblem(mongo: Db, trial: boolean) {
  const marks = await mongo.collection<{ _id: string }>('marks').distinct('_id')
  if (!mongo.client.options.replicaSet)
    return 'DATABASE_URL must name a replica set (?replicaSet=…): without one there are no transactions'
  if (!trial && marks.includes(TRIAL_MARK))
    return 'DATABASE_URL is a local trial’s database, with samples in it, but SITE_URL is public: use a new database'
  if (trial && marks.includes(PUBLIC_MARK))
    return 'DATABASE_URL is a public site’s database, but SITE_URL is a loopback address'
  return null
}
