import { ObjectId } from 'mongodb'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { recordChoice } from '@/server/messages/consent'

/** Marks replies as read. `stop` is for one that asked for no more messages, in words of its own. */
export function closeReplies(
  deps: Deps,
  actor: Actor,
  { ids, stop }: { ids: string[]; stop?: boolean },
) {
  const { db, now } = deps
  const named = { _id: { $in: ids.map((id) => new ObjectId(id)) }, onWhatsApp: true }
  return inTransaction(db, async (session) => {
    const read = { $set: { read: true, updatedAt: now() } }
    await db.contactSubmissions.updateMany(named, read, { session })
    if (!stop) return
    for (const phone of await db.contactSubmissions.distinct('phone', named, { session }))
      if (phone) await recordChoice(deps, session, phone, 'stop', now())
    await recordAudit(deps, session, {
      ...{ actor, action: 'stopped WhatsApp messages', subject: 'contact-submissions' },
      documentId: ids.at(-1),
    })
  })
}
