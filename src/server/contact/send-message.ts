import type { ContactMessage } from '@/domain/contact-message'
import type { Visitor } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { spend } from '@/server/limits'

export async function sendMessage(
  { db, payload }: Deps,
  { website, ...message }: ContactMessage,
  visitor: Visitor,
) {
  await spend(db, 'contact', visitor.key)
  // A robot gets the same answer as a person, and so learns nothing.
  if (!website) await payload.create({ collection: 'contact-submissions', data: message })
}
