import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { WriteConcern, type ClientSession, type ObjectId } from 'mongodb'
import type { Database } from './database'
import { throwIfGivenUp } from './watch-database'

const WRITE_CONFLICT = 112
const DUPLICATE_KEY = 11000
// Payload swallows some write conflicts; they surface as this error on its next call.
const NO_SUCH_TRANSACTION = 251
const TRANSIENT = 'TransientTransactionError'
const GIVE_UP_AFTER_MS = 20_000
/** A killed process's transaction keeps its locks until MongoDB aborts it, after 60 to 90 seconds. */
export const KILLED_TRANSACTION_WAIT = 120_000

const hasCode = (error: unknown, codes: number[]) =>
  error instanceof Error && 'code' in error && codes.some((code) => code === error.code)

export const isWriteConflict = (error: unknown) =>
  hasCode(error, [WRITE_CONFLICT, NO_SUCH_TRANSACTION])

/** Whether another transaction got to the same document or unique key first. */
export function lostRace(error: unknown): error is Error & { addErrorLabel(label: string): void } {
  return isWriteConflict(error) || hasCode(error, [DUPLICATE_KEY])
}

/** Random jitter, so that conflicting transactions do not retry in step. */
export const backOff = (attempt: number) => sleep(randomInt(Math.min(10 * 2 ** attempt, 250)))

/**
 * Runs `work` as one transaction, and retries all of it after a write conflict. It may run many
 * times, so it must call neither Razorpay nor the mail server, nor write through Payload, which hides such errors.
 */
export function inTransaction<Result>(
  db: Database,
  work: (session: ClientSession) => Promise<Result>,
  giveUpAfterMs = GIVE_UP_AFTER_MS,
) {
  const deadline = Date.now() + giveUpAfterMs
  let attempt = 0
  return db.client.withSession((session) =>
    session.withTransaction(
      async () => {
        if (Date.now() > deadline) throw new Error('A transaction could not get its turn')
        if (attempt++ > 0) await backOff(attempt)
        try {
          const result = await work(session)
          throwIfGivenUp()
          return result
        } catch (error) {
          if (lostRace(error)) error.addErrorLabel(TRANSIENT)
          throw error
        }
      },
      { readConcern: 'snapshot', writeConcern: new WriteConcern('majority') },
    ),
  )
}

export const patientKey = (id: ObjectId) => `patient:${id.toHexString()}`

/** Forces a write conflict between transactions with the same key, so that two cannot both pass a check. */
export async function lockKey(db: Database, session: ClientSession, key: string) {
  await db.locks.updateOne(
    { _id: key },
    { $inc: { count: 1 }, $currentDate: { takenAt: true } },
    { upsert: true, session },
  )
}
