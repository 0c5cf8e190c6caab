import { after, MINUTE } from '@/domain/clinic-time'
import { recordAudit } from '@/server/audit/record-audit'
import type { Deps } from '@/server/deps'

/** One screen reads a note several times, so the same person's repeats within this are one entry. */
const SAME_SITTING = 10 * MINUTE

interface Opening {
  action: 'opened' | 'opened a version' | 'listed the notes'
  subject: 'visit-notes' | 'patient-files' | 'patients'
  documentId: string
}

export async function logOpening(deps: Deps, staffId: string, opening: Opening) {
  const recent = await deps.db.auditLog
    .find({ ...opening, createdAt: { $gt: after(deps.now(), -SAME_SITTING) } })
    .toArray()
  if (!recent.some(({ staff }) => staff?.equals(staffId)))
    await recordAudit(deps, undefined, { actor: { staffId }, ...opening })
}
