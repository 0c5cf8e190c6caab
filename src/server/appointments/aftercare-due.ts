import { isRecentVisit } from '@/domain/aftercare/aftercare'
import { after, SECOND } from '@/domain/clinic-time'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

/** Two minutes by default, in which a wrong press of Completed can be undone. */
const PASSES_TO_UNDO = 4

/**
 * When the sweep is to follow a visit up. Only a change sets it, so visits that an earlier release
 * completed get nothing. A corrected phone or address sets it again, since the first went astray.
 */
export function aftercareDue(
  { now, settings }: Deps,
  before: StoredAppointment | null,
  { status, date, phone, email }: StoredAppointment,
) {
  if (status !== 'completed' || !phone || !isRecentVisit(date, now()))
    return before?.aftercareAt ? { aftercareAt: null } : {}
  const sameContacts = before?.phone === phone && (before.email || null) === (email || null)
  if (sameContacts && before.status === 'completed') return {}
  return { aftercareAt: after(now(), PASSES_TO_UNDO * settings.SWEEP_SECONDS * SECOND) }
}
