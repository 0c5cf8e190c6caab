import type { ClientSession } from 'mongodb'
import { isDaytime } from '@/domain/messages/daytime'
import { isDueAnOffer, withoutTaken } from '@/domain/waitlist/offers'
import { inTransaction, lockKey } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { readOpenTimes } from '@/server/schedule/read-open-times'
import { endIfBooked } from './end-entries'
import { WAITLIST_LOCK } from './join-waitlist'
import { IN_ORDER_OF_JOINING, readAwaitedDays, waitingFor } from './read-waitlist'
import { sendOffer } from './send-offer'

async function readQueue(deps: Deps, session: ClientSession, date: string) {
  const entries = await deps.db.waitlist
    .find(waitingFor(date), { session })
    .sort(IN_ORDER_OF_JOINING)
    .toArray()
  const open = await readOpenTimes(deps, date)
  const queue = []
  for (const entry of entries) {
    if (await endIfBooked(deps, session, entry)) continue
    const [free, stored] = [open.online(entry), entry.offers.find((each) => each.date === date)]
    queue.push({ entry, free, stored, offer: stored && withoutTaken(stored, free) })
  }
  return queue
}

async function offerDay(deps: Deps, session: ClientSession, date: string) {
  const { db } = deps
  // Taken before anything is read, so no instance acts on an older view than another's.
  await lockKey(db, session, WAITLIST_LOCK)
  const [queue, now] = [await readQueue(deps, session, date), deps.now()]
  for (const waiter of queue) {
    const { entry, free, stored } = waiter
    const next = { date, times: free, at: now }
    const isSent =
      isDaytime(now) &&
      isDueAnOffer(waiter, queue, now) &&
      (await sendOffer(deps, session, entry, next))
    if (isSent) waiter.offer = next
    const { offer } = waiter
    if (offer && (isSent || offer.times.length !== stored?.times.length))
      await db.waitlist.updateOne(
        { _id: entry._id },
        { $set: { offers: [...entry.offers.filter((each) => each !== stored), offer] } },
        { session },
      )
  }
}

/** Compares the list with what is free, so it does not matter why a time has freed. */
export async function offerFreeTimes(deps: Deps) {
  for (const date of await readAwaitedDays(deps)) {
    if (deps.stopping?.aborted) return
    await inTransaction(deps.db, (session) => offerDay(deps, session, date))
  }
}
