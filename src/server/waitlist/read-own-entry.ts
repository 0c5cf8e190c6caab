import { clinicClock } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import type { StoredWaitlistEntry } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import type { RememberedTokens } from '@/server/http/booking-cookies'
import { readOpenDays } from '@/server/schedule/read-open-times'
import { recentCalendar } from '@/server/schedule/recent-calendar'
import { readAwaitedVisits } from './end-entries'

async function bookedInThisBrowser(
  deps: Deps,
  entry: StoredWaitlistEntry,
  tokens: RememberedTokens,
) {
  const among = { token: { $in: tokens.bookings.concat(tokens.checkout ?? []) } }
  const visit = (await readAwaitedVisits(deps, [entry], { among }))(entry)
  return visit ? { reference: visit.reference, date: visit.date, time: visit.time } : null
}

/**
 * What an entry's link shows: the typed details, and the times that anyone can see are free. It gives
 * no place in the queue, and shows a booking only to the browser that made it, since anyone can join
 * under any name.
 */
export async function readOwnEntry(deps: Deps, token: string, tokens: RememberedTokens) {
  const { db, now } = deps
  const today = clinicClock(now()).date
  const entry = await db.waitlist.findOne({ token, dates: { $gte: today } })
  if (!entry) throw refusals.notWaiting()
  const own = tokens.checkout ? await db.checkouts.findOne({ token: tokens.checkout }) : null
  const dates = entry.dates.filter((date) => date >= today)
  const openOn = await readOpenDays(deps, dates, own?._id)
  const days = dates.map((date) => {
    const open = openOn(date)
    return {
      ...{ date, times: open.online(entry), bookableOnline: open.canBookOnline(entry) },
      ...open.standing(entry),
      offered: entry.offers.some((offer) => offer.date === date),
    }
  })
  const { fullName, phone, email = null, askedFor: practitioner = null } = entry
  const service = (await recentCalendar(deps)).serviceOf(entry.service)?.label ?? entry.service
  const booked = await bookedInThisBrowser(deps, entry, tokens)
  return { fullName, phone, email, service, practitioner, days, booked }
}
