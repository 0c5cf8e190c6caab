import { ObjectId } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { readOpenTimes } from '@/server/schedule/read-open-times'

export const IN_ORDER_OF_JOINING = { createdAt: 1, _id: 1 } as const

export const waitingFor = (date: string) => ({ dates: date, endedAt: null })

/** The days from today on that someone is waiting for, in order. */
export async function readAwaitedDays({ db, now }: Deps) {
  const today = clinicClock(now()).date
  return (await db.waitlist.distinct('dates', { endedAt: null }))
    .filter((date) => date >= today)
    .sort()
}

export const countWaiting = ({ db, now }: Deps) =>
  db.waitlist.countDocuments({ endedAt: null, dates: { $gte: clinicClock(now()).date } })

/** For the desk: each day's queue, with the times that staff could book now. */
export async function readWaitlist(deps: Deps) {
  const days = []
  for (const date of await readAwaitedDays(deps)) {
    const [entries, open] = await Promise.all([
      deps.db.waitlist.find(waitingFor(date)).sort(IN_ORDER_OF_JOINING).toArray(),
      readOpenTimes(deps, date),
    ])
    const queue = entries.map((entry) => ({
      ...entry,
      free: open.atDesk(entry),
      bookableOnline: open.canBookOnline(entry),
      offeredAt: entry.offers.find((offer) => offer.date === date)?.at ?? null,
    }))
    days.push({ date, queue })
  }
  return days
}
export type WaitingPerson = Awaited<ReturnType<typeof readWaitlist>>[number]['queue'][number]

/** What the diary says of the list under one day. Null on a day that has no use for it. */
export async function countWaitingFor(deps: Deps, date: string) {
  if (date < clinicClock(deps.now()).date) return null
  const count = await deps.db.waitlist.countDocuments(waitingFor(date))
  return count > 0 || (await readOpenTimes(deps, date)).isFullForSome() ? count : null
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
