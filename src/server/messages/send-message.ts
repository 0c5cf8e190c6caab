import { createHash } from 'node:crypto'
import { ObjectId } from 'mongodb'
import { searchKeysOf } from '@/domain/appointments/search-keys'
import { after, DAY } from '@/domain/clinic-time'
import type { ContactMessage } from '@/domain/messages/contact-message'
import type { Visitor } from '@/server/db/documents'
import { inTransaction, lockKey } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { spend } from '@/server/limits'
import { FRONT_DESK, queueMail } from './queue-mail'

export async function sendMessage(
  deps: Deps,
  { website, ...message }: ContactMessage,
  visitor: Visitor,
) {
  const { db, now } = deps
  await spend(db, 'contact', visitor.key)
  // A robot gets the same answer as a person, and so learns nothing.
  if (website) return
  const _id = new ObjectId()
  await inTransaction(db, async (session) => {
    await lockKey(
      db,
      session,
      `contact ${createHash('sha256').update(message.email).digest('hex')}`,
    )
    // Someone whose reply was lost presses Send again, perhaps after a reload or from another tab.
    const recently = { createdAt: { $gt: after(now(), -DAY) } }
    if (await db.contactSubmissions.findOne({ ...message, ...recently }, { session })) return

    const searchKeys = searchKeysOf({ fullName: message.name })
    await db.contactSubmissions.insertOne(
      { _id, ...message, searchKeys, read: false, createdAt: now(), updatedAt: now() },
      { session },
    )
    await queueMail(deps, session, FRONT_DESK, { kind: 'staff-message', id: _id.toHexString() })
  })
}
