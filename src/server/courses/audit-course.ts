import type { ClientSession } from 'mongodb'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { StoredCourse } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

export const auditCourse = (
  deps: Deps,
  session: ClientSession,
  actor: Actor,
  { _id }: StoredCourse,
  action: string,
  detail?: string,
) =>
  recordAudit(deps, session, {
    ...{ actor, action, subject: 'courses', documentId: _id.toHexString() },
    ...(detail && { detail }),
  })
