import { ObjectId } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import type { StoredWaitlistEntry } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readOpenTimes } from '@/server/schedule/read-open-times'
import { readOfferProgress } from './read-offer-progress'
import { readQueues, type AwaitedDay } from './read-queues'
import { hasHadEnough } from './send-offer'

export const countWaiting = ({ db, now }: Deps) =>
  db.waitlist.countDocuments({ endedAt: null, dates: { $gte: clinicClock(now()).date } })

/** Why no offer goes for a time that is free, so that the desk must call. */
async function whyToCall(
  deps: Deps,
  { date, open }: AwaitedDay,
  entry: StoredWaitlistEntry,
): Promise<'not-online' | 'enough-offers' | null> {
  if (open.atDesk(entry).length === 0) return null
  const online = open.online(entry)
  if (online.length === 0) return 'not-online'
  const offered = entry.offers.find((offer) => offer.date === date)?.times ?? []
  const knows = online.some((time) => offered.includes(time))
  return !knows && (await hasHadEnough(deps, entry)) ? 'enough-offers' : null
}

/** For the desk: each day's queue, or one day's, with the times that staff could book now. */
export async function readWaitlist(deps: Deps, only?: string) {
  const { days } = await readQueues(deps, only)
  const progressOf = await readOfferProgress(
    deps,
    days.flatMap(({ entries }) => entries),
  )
  async function describe(day: AwaitedDay, entry: StoredWaitlistEntry) {
    const offer = entry.offers.find(({ date }) => date === day.date)
    return {
      ...{ ...entry, ...day.open.standing(entry), free: day.open.atDesk(entry) },
      toCall: await whyToCall(deps, day, entry),
      offer: offer && { at: offer.at, progress: progressOf(entry, offer) },
    }
  }
  return Promise.all(
    days.map(async (day) => ({
      date: day.date,
      queue: await Promise.all(day.entries.map((entry) => describe(day, entry))),
    })),
  )
}
export type WaitingPerson = Awaited<ReturnType<typeof readWaitlist>>[number]['queue'][number]

/** What the diary says of the list on one day. Null on a day that has no use for it. */
export async function countWaitingFor(deps: Deps, date: string) {
  if (date < clinicClock(deps.now()).date) return null
  const queue = (await readWaitlist(deps, date)).flatMap((day) => day.queue)
  if (queue.length === 0 && !(await readOpenTimes(deps, date)).isFullForSome()) return null
  return { waiting: queue.length, toCall: queue.filter(({ toCall }) => toCall).length }
}

/** What the desk's form starts with when it books someone from the list. */
export async function suggestFromEntry(deps: Deps, id: string, day: unknown) {
  const entry = ObjectId.isValid(id) && (await deps.db.waitlist.findOne({ _id: new ObjectId(id) }))
  const date = entry && entry.dates.find((each) => each === day)
  if (!entry || !date) return null
  const { fullName, phone, email, service, askedFor } = entry
  const [time] = (await readOpenTimes(deps, date)).atDesk(entry)
  const hasTeam = !!(await deps.db.practitioners.findOne({ retired: { $ne: true } }))
  return {
    ...{ fullName, phone, email, service, date, time },
    ...(hasTeam
      ? { askedFor: askedFor ?? undefined }
      : { womanPractitioner: askedFor === 'woman' }),
  }
}
