import { RateLimiterMongo, RateLimiterRes } from 'rate-limiter-flexible'
import { refusals } from '@/domain/refusals'
import type { Database } from './db/database'

const LIMITS = {
  newForm: { points: 30, minutes: 10, what: 'booking forms from your network' },
  // With no fee there is no hold to count, so this stands in for the limit on live holds.
  freeBooking: { points: 5, minutes: 15, what: 'bookings from your network' },
  waitlist: { points: 10, minutes: 10, what: 'wait-list entries from your network' },
  contact: { points: 5, minutes: 10, what: 'messages from your network' },
  failedSignIn: { points: 10, minutes: 10, what: 'failed sign-ins from your network' },
  // Two counts for each account, so that strangers cannot use up the tries of its own browsers.
  newBrowserSignIn: { points: 20, minutes: 60, what: 'failed sign-ins to this account' },
  knownBrowserSignIn: { points: 20, minutes: 60, what: 'failed sign-ins to this account' },
  accountMail: { points: 5, minutes: 10, what: 'registrations or sign-in mails from your network' },
  mailToOneAddress: { points: 5, minutes: 60, what: 'mails to one address' },
  move: { points: 10, minutes: 24 * 60, what: 'moves of this booking' },
}
type Limit = keyof typeof LIMITS

const limiter = (db: Database, limit: Limit) =>
  new RateLimiterMongo({
    storeClient: db.client,
    dbName: db.mongo.databaseName,
    tableName: 'rate-limits',
    keyPrefix: limit,
    points: LIMITS[limit].points,
    duration: LIMITS[limit].minutes * 60,
    disableIndexesCreation: true,
  })

export const createLimitIndexes = (db: Database) => limiter(db, 'newForm').createIndexes()

/** Counts one use, and says whether it was within the limit. */
export async function trySpend(db: Database, limit: Limit, key: string) {
  try {
    await limiter(db, limit).consume(key)
    return true
  } catch (error) {
    if (error instanceof RateLimiterRes) return false
    throw error
  }
}

export function limitMessage(limit: Limit) {
  const { points, minutes, what } = LIMITS[limit]
  return `Too many ${what}: the limit is ${points} in ${minutes > 60 ? `${minutes / 60} hours` : `${minutes} minutes`}. Please try again later.`
}

export async function spend(db: Database, limit: Limit, key: string) {
  if (!(await trySpend(db, limit, key))) throw refusals.overLimit(limitMessage(limit))
}

export async function giveBack(db: Database, limit: Limit, key: string) {
  await limiter(db, limit).reward(key)
}

/** For an owner whose tries someone else has used up. */
export async function forgetFailedSignIns(db: Database, account: string) {
  for (const limit of ['newBrowserSignIn', 'knownBrowserSignIn'] as const)
    await limiter(db, limit).delete(account)
}
