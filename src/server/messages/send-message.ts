import { ObjectId } from 'mongodb'
import type { ContactMessage } from '@/domain/messages/contact-message'
import type { Visitor } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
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
    await db.contactSubmissions.insertOne(
      { _id, ...message, read: false, createdAt: now(), updatedAt: now() },
      { session },
    )
    await queueMail(deps, session, FRONT_DESK, { kind: 'staff-message', id: _id.toHexString() })
  })
}
