import { isDaytime } from '@/domain/messages/daytime'
import type { OfferMail } from '@/domain/messages/mail'
import type { Deps } from '@/server/deps'
import { readOpenTimes } from '@/server/schedule/read-open-times'

/** Whether an unsent wait-list offer must be dropped. If the person still waits, their turn comes again. */
export async function isOfferOver(deps: Deps, { token, date, offeredAt }: OfferMail) {
  const { db, now } = deps
  const offer = { date, at: new Date(offeredAt) }
  const entry = await db.waitlist.findOne({ token, endedAt: null, offers: { $elemMatch: offer } })
  if (!entry) return true
  if (isDaytime(now()) && (await readOpenTimes(deps, date)).online(entry).length > 0) return false
  await db.waitlist.updateOne({ _id: entry._id }, { $pull: { offers: offer } })
  return true
}
