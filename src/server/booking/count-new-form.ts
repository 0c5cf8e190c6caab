import type { Visitor } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { spend } from '@/server/limits'

/** For a form with no checkout. One that was closed before Pay has been counted already. */
export async function countNewForm({ db }: Deps, sessionId: string, visitor: Visitor) {
  if (!(await db.abandonedPayments.findOne({ sessionId }))) await spend(db, 'newForm', visitor.key)
}
