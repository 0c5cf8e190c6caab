import type { Db } from 'mongodb'
import { PUBLIC_FLAG, TRIAL_FLAG } from '@/server/db/flags'

/** Why this database must not serve this site, if there is a reason. */
export async function databaseProblem(mongo: Db, trial: boolean) {
  const flags = await mongo.collection<{ _id: string }>('marks').distinct('_id')
  if (!mongo.client.options.replicaSet)
    return 'DATABASE_URL must name a replica set (?replicaSet=…): without one there are no transactions'
  if (!trial && flags.includes(TRIAL_FLAG))
    return 'DATABASE_URL is a local trial’s database, with samples in it, but SITE_URL is public: use a new database'
  if (trial && flags.includes(PUBLIC_FLAG))
    return 'DATABASE_URL is a public site’s database, but SITE_URL is a loopback address'
  return null
}
