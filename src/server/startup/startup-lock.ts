import { setTimeout as sleep } from 'node:timers/promises'
import { after, SECOND } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { logFailure } from '@/server/logging'

const LEASE = 30 * SECOND
const _id = 'start'

/** Runs `work` under a lock shared by all instances, which may be starting at the same time. */
export async function withStartupLock(deps: Deps, work: () => Promise<void>) {
  const { db, now } = deps
  const lease = () => ({ $set: { dueAt: after(now(), LEASE) } })
  await db.jobs.updateOne({ _id }, { $setOnInsert: { dueAt: now() } }, { upsert: true })
  while (!(await db.jobs.findOneAndUpdate({ _id, dueAt: { $lte: now() } }, lease())))
    await sleep(500)

  const renewal = setInterval(() => {
    db.jobs
      .updateOne({ _id }, lease())
      .catch((error: unknown) => logFailure(deps, 'The startup lock was not renewed', error))
  }, LEASE / 3)
  try {
    await work()
  } finally {
    clearInterval(renewal)
    await db.jobs.updateOne({ _id }, { $set: { dueAt: now() } })
  }
}
