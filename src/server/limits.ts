import { RateLimiterMongo, RateLimiterRes } from 'rate-limiter-flexible'
import { Refusal } from '@/domain/errors'
import type { Database } from './db/database'

const TEN_MINUTES = 600

const LIMITS = {
  newForm: { points: 30, what: 'booking forms' },
  contact: { points: 5, what: 'messages' },
  failedSignIn: { points: 10, what: 'failed sign-ins' },
}
type Limit = keyof typeof LIMITS

const limiter = (db: Database, limit: Limit) =>
  new RateLimiterMongo({
    storeClient: db.client,
    dbName: db.mongo.databaseName,
    tableName: 'rate-limits',
    keyPrefix: limit,
    points: LIMITS[limit].points,
    duration: TEN_MINUTES,
    disableIndexesCreation: true,
  })

export const createLimitIndexes = (db: Database) => limiter(db, 'newForm').createIndexes()

/** Counts one use, and refuses past the limit. */
export async function spend(db: Database, limit: Limit, key: string) {
  try {
    await limiter(db, limit).consume(key)
  } catch (error) {
    if (!(error instanceof RateLimiterRes)) throw error
    const { points, what } = LIMITS[limit]
    throw new Refusal(
      'TOO_MANY_REQUESTS',
      `Too many ${what} from your network: the limit is ${points} in 10 minutes. Please try again shortly.`,
    )
  }
}

export async function giveBack(db: Database, limit: Limit, key: string) {
  await limiter(db, limit).reward(key)
}
