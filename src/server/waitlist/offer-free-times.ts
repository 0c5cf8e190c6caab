import type { ClientSession } from 'mongodb'
import { isDaytime } from '@/domain/messages/daytime'
import { nameKey } from '@/domain/patients/name'
import { isDueAnOffer, withoutTaken } from '@/domain/waitlist/offers'
import { inTransaction, lockKey } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { endEntries } from './end-entries'
import { WAITLIST_LOCK } from './join-waitlist'
import { readQueues, type AwaitedDay } from './read-queues'
import { sendOffer } from './send-offer'

/** Someone who joined again with more days has two entries, but one place in a day's queue. */
function queueOf({ date, open, entries }: AwaitedDay) {
  const seen = new Set<string>()
  return entries.flatMap((entry) => {
    const { fullName, phone, email, service, askedFor } = entry
    const wish = [nameKey(fullName), phone, email, service, askedFor].join('\n')
    if (seen.has(wish)) return []
    seen.add(wish)
    const [free, stored] = [open.online(entry), entry.offers.find((each) => each.date === date)]
    return { entry, free, stored, offer: stored && withoutTaken(stored, free) }
  })
}
type Queue = ReturnType<typeof queueOf>

const lostATime = ({ offer, stored }: Queue[number]) => offer?.times.length !== stored?.times.length

const hasWork = (queue: Queue, now: Date) =>
  queue.some((waiter) => lostATime(waiter) || (isDaytime(now) && isDueAnOffer(waiter, queue, now)))

async function offerDay(deps: Deps, session: ClientSession, date: string) {
  const { db } = deps
  // Taken before anything is read, so no instance acts on an older view than another's.
  await lockKey(db, session, WAITLIST_LOCK)
  const queue = (await readQueues(deps, date, session)).days.flatMap(queueOf)
  const now = deps.now()
  for (const waiter of queue) {
    const { entry, free, stored } = waiter
    const next = { date, times: free, at: now }
    const isSent =
      isDaytime(now) &&
      isDueAnOffer(waiter, queue, now) &&
      (await sendOffer(deps, session, entry, next))
    if (isSent) waiter.offer = next
    if (waiter.offer && (isSent || lostATime(waiter)))
      await db.waitlist.updateOne(
        { _id: entry._id },
        { $set: { offers: [...entry.offers.filter((each) => each !== stored), waiter.offer] } },
        { session },
      )
  }
}

/** Compares the list with what is free, so it does not matter why a time has freed. */
export async function offerFreeTimes(deps: Deps) {
  const { days, booked } = await readQueues(deps)
  await endEntries(deps, booked)
  for (const day of days) {
    if (deps.stopping?.aborted) return
    if (hasWork(queueOf(day), deps.now()))
      await inTransaction(deps.db, (session) => offerDay(deps, session, day.date))
  }
}
