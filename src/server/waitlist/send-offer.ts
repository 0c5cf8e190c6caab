import type { ClientSession } from 'mongodb'
import { after, DAY } from '@/domain/clinic-time'
import type { Offer } from '@/domain/waitlist/offers'
import type { StoredWaitlistEntry } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { notify } from '@/server/messages/notify'

/** For one phone or address, however many entries name it: it may be a stranger's. */
const MOST_OFFERS = [
  { days: 1, offers: 3 },
  { days: 30, offers: 8 },
]

export async function hasHadEnough(
  { db, now }: Deps,
  { phone, email }: StoredWaitlistEntry,
  session?: ClientSession,
) {
  for (const to of email ? [phone, email] : [phone])
    for (const { days, offers } of MOST_OFFERS) {
      const recent = { to, kind: 'waitlist-offer', createdAt: { $gt: after(now(), -days * DAY) } }
      if ((await db.outbox.countDocuments(recent, { session })) >= offers) return true
    }
  return false
}

/** False if this person is passed over. */
export async function sendOffer(
  deps: Deps,
  session: ClientSession,
  entry: StoredWaitlistEntry,
  { date, times, at }: Offer,
) {
  if (await hasHadEnough(deps, entry, session)) return false
  const { token } = entry
  const offer = { kind: 'waitlist-offer', token, date, times, offeredAt: at.getTime() } as const
  await notify(deps, session, entry, offer, { byHand: true })
  return true
}
