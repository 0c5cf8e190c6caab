import { ObjectId } from 'mongodb'
import { refusals } from '@/domain/refusals'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'

/**
 * Frees a day's unpaid holds, one slot's, or one seat's. A checkout stays payable, and is then settled like one
 * whose hold ran out. A hold whose bank has already paid is kept.
 */
export function releaseHolds(
  deps: Deps,
  actor: Actor,
  { date, time, seat }: { date: string; time?: string; seat?: string },
) {
  const { db, now } = deps
  return inTransaction(db, async (session) => {
    const held = {
      date,
      ...(time && { time }),
      ...(seat && { _id: new ObjectId(seat) }),
      expiresAt: { $gt: now() },
    }
    const holds = await db.seats.find(held, { session }).toArray()
    const paid = await db.checkouts.distinct(
      '_id',
      { _id: { $in: holds.flatMap(({ checkout }) => checkout ?? []) }, debited: true },
      { session },
    )
    const { deletedCount } = await db.seats.deleteMany(
      { ...held, checkout: { $nin: paid } },
      { session },
    )
    if (deletedCount === 0) throw paid.length > 0 ? refusals.holdPaid() : refusals.nothingHeld()
    await recordAudit(deps, session, {
      actor,
      action: 'released',
      subject: 'seats',
      detail: `${deletedCount} held on ${date}${time ? ` at ${time}` : ''}`,
    })
    return { released: deletedCount, kept: paid.length }
  })
}
