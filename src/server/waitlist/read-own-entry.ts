import { clinicClock } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import type { Deps } from '@/server/deps'
import { readOpenDays } from '@/server/schedule/read-open-times'
import { recentCalendar } from '@/server/schedule/recent-calendar'

/**
 * What an entry's link shows: the typed details, and the times that anyone can see are free. It gives
 * no place in the queue, and is the same after a booking, since anyone can join under any name.
 */
export async function readOwnEntry(deps: Deps, token: string, checkoutToken?: string) {
  const { db, now } = deps
  const today = clinicClock(now()).date
  const entry = await db.waitlist.findOne({ token, dates: { $gte: today } })
  if (!entry) throw refusals.notWaiting()
  const own = checkoutToken ? await db.checkouts.findOne({ token: checkoutToken }) : null
  const dates = entry.dates.filter((date) => date >= today)
  const openOn = await readOpenDays(deps, dates, own?._id)
  const days = dates.map((date) => {
    const open = openOn(date)
    return {
      ...{ date, times: open.online(entry), bookableOnline: open.canBookOnline(entry) },
      offered: entry.offers.some((offer) => offer.date === date),
    }
  })
  const { fullName, phone, email = null, askedFor: practitioner = null } = entry
  const service = (await recentCalendar(deps)).serviceOf(entry.service)?.label ?? entry.service
  return { fullName, phone, email, service, practitioner, days }
}
