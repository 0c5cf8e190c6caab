import type { ClientSession } from 'mongodb'
import { after, DAY } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'

const ALLOWED = { known: { day: 12, month: 90 }, unknown: { day: 6, month: 12 } }

/**
 * Counts one message, unless the number has had its share: it may be a stranger's. It is known once
 * its owner has completed a visit, pressed "I am coming", or agreed at the desk.
 */
export async function spendAllowance({ db, now }: Deps, session: ClientSession, phone: string) {
  const number = await db.whatsAppNumbers.findOne({ _id: phone }, { session })
  const since = (days: number) =>
    (number?.recent ?? []).filter((at) => at > after(now(), -days * DAY))
  const known =
    number?.known || (await db.appointments.findOne({ phone, status: 'completed' }, { session }))
  const { day, month } = ALLOWED[known ? 'known' : 'unknown']
  if (since(1).length >= day || since(30).length >= month) return false
  await db.whatsAppNumbers.updateOne(
    { _id: phone },
    { $set: { recent: [...since(30), now()], updatedAt: now() } },
    { upsert: true, session },
  )
  return true
}
