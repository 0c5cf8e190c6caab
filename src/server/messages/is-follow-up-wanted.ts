import type { ClientSession } from 'mongodb'
import type { AfterVisitKind } from '@/domain/messages/mail'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

/** Which of the messages that follow a visit the owner has on. */
export async function readFollowUpSettings({ payload }: Deps) {
  const clinic = await payload.findGlobal({ slug: 'clinic', depth: 0 })
  return {
    aftercare: !!clinic.sendsAftercare,
    'come-again': !!clinic.sendsComeAgain,
    review: !!clinic.asksForReview && !!clinic.reviewsUrl,
  } satisfies Record<AfterVisitKind, boolean>
}

/** Asked when the message is queued, and again when it is sent. */
export async function isFollowUpWanted(
  deps: Deps,
  kind: AfterVisitKind,
  visit: StoredAppointment,
  session?: ClientSession,
) {
  const { patient, status, date } = visit
  // An erased patient's visit has neither.
  if (!patient || !visit.phone || !(await readFollowUpSettings(deps))[kind]) return false
  if (kind !== 'come-again') return status === 'completed'

  // The practitioner saw them, even if the desk did not then mark the visit.
  if (!visit.comeAgainAgreedAt || !['confirmed', 'completed'].includes(status)) return false
  return !(await deps.db.appointments.findOne(
    { patient, date: { $gt: date }, status: { $in: ['pending', 'confirmed', 'completed'] } },
    { session },
  ))
}
