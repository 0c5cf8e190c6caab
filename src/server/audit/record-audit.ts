import { ObjectId, type ClientSession } from 'mongodb'
import type { Deps } from '@/server/deps'

/** Who made a change. Only staff are identified. */
export type Actor = { staffId: string } | 'patient' | 'system'

export const staffIn = (actor: Actor) =>
  typeof actor === 'string' ? undefined : new ObjectId(actor.staffId)

interface AuditEntry {
  actor: Actor
  action: string
  subject: string
  documentId?: string
  /** Field names, statuses and times: nothing that says who the patient is. */
  detail?: string
}

export async function recordAudit(
  { db, now }: Deps,
  session: ClientSession | undefined,
  { actor, ...entry }: AuditEntry,
) {
  const who =
    typeof actor === 'string' ? { by: actor } : { by: 'staff' as const, staff: staffIn(actor) }
  await db.auditLog.insertOne(
    { _id: new ObjectId(), ...who, ...entry, createdAt: now(), updatedAt: now() },
    { session },
  )
}
