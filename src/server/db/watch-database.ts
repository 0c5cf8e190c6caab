// A request is given up when MongoDB stops answering, not when it has taken too long. A timeout on
// the driver would also cut off exports, migrations and index builds, which are slow but healthy.
import { AsyncLocalStorage } from 'node:async_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '@/domain/clinic-time'
import type { Database } from './database'

const CHECK_EVERY = 2 * SECOND
const PING_TIMEOUT = 5 * SECOND
/** How long a request waits for a database that is already known to be silent. */
const RECOVERY_WAIT = SECOND / 2

declare global {
  // A production build holds several copies of this module.
  var requestState: AsyncLocalStorage<{ givenUp: boolean }> | undefined
}
const requestState = (globalThis.requestState ??= new AsyncLocalStorage())

export const pingDatabase = ({ mongo }: Database, timeoutMS: number) =>
  mongo.command({ ping: 1 }, { readPreference: 'primary', timeoutMS }).then(
    () => true,
    () => false,
  )

const pings = new WeakMap<Database, Promise<boolean>>()
const silent = new WeakSet<Database>()

/** Concurrent requests share one ping. */
function sharedPing(db: Database) {
  const ping =
    pings.get(db) ??
    pingDatabase(db, PING_TIMEOUT).then((answered) => {
      pings.delete(db)
      if (answered) silent.delete(db)
      else silent.add(db)
      return answered
    })
  pings.set(db, ping)
  return ping
}

export const isAnswering = (db: Database) =>
  silent.has(db) ? Promise.race([sharedPing(db), sleep(RECOVERY_WAIT, false)]) : sharedPing(db)

/**
 * Gives the result of `work`, or of `unavailable` once MongoDB has been silent for 7 seconds. Work
 * that is given up cannot commit afterwards, but a commit that was already sent may still succeed.
 */
export async function watchDatabase<Result>(
  db: Database,
  work: () => Promise<Result>,
  unavailable: () => Result,
): Promise<Result> {
  // No new work during an outage, or it would pile up in memory.
  if (silent.has(db) && !(await isAnswering(db))) return unavailable()

  const state = { givenUp: false }
  const running = requestState.run(state, work)
  let timer: NodeJS.Timeout | undefined
  const outage = new Promise<void>((giveUp) => {
    timer = setInterval(() => {
      void sharedPing(db).then((answered) => answered || giveUp())
    }, CHECK_EVERY)
  }).then(() => {
    state.givenUp = true
    return unavailable()
  })
  return Promise.race([running, outage]).finally(() => clearInterval(timer))
}

/** Call it inside a transaction: a caller who was told to try again must not be overtaken by the first try. */
export function throwIfGivenUp() {
  if (requestState.getStore()?.givenUp) throw new Error('The request was given up')
}
