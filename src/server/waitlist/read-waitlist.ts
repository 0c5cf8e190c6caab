import { ObjectId } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { readOpenTimes } from '@/server/schedule/read-open-times'
import { readQueues } from './read-queues'

export const countWaiting = ({ db, now }: Deps) =>
  db.waitlist.countDocuments({ endedAt: null, dates: { $gte: clinicClock(now()).date } })

/** For the desk: each day's queue, or one day's, with the times that staff could book now. */
export async function readWaitlist(deps: Deps, only?: string) {
  const { days } = await readQueues(deps, only)
  return days.map(({ date, open, entries }) => ({
    date,
    queue: entries.map((entry) => ({
      ...entry,
      free: open.atDesk(entry),
      /** A time is free that the site cannot sell, as on the day itself, so no offer goes. */
      needsCall: open.atDesk(entry).length > 0 && open.online(entry).length === 0,
      offeredAt: entry.offers.find((offer) => offer.date === date)?.at ?? null,
    })),
  }))
}
export type WaitingPerson = Awaited<ReturnType<typeof readWaitlist>>[number]['queue'][number]

/** What the diary says of the list on one day. Null on a day that has no use for it. */
export async function countWaitingFor(deps: Deps, date: string) {
  if (date < clinicClock(deps.now()).date) return null
  const queue = (await readWaitlist(deps, date)).flatMap((day) => day.queue)
  if (queue.length === 0 && !(await readOpenTimes(deps, date)).isFullForSome()) return null
  return { waiting: queue.length, toCall: queue.filter(({ needsCall }) => needsCall).length }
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
