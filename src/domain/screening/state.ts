import { ownsSeat, type AppointmentStatus } from '@/domain/appointments/appointment'

/** All that the desk learns of a visit's answers. `clear` says only that none was marked as worrying. */
export const SCREENING_LABELS = {
  missing: 'Form missing',
  clear: 'Form clear',
  'see-doctor': 'See the doctor',
  seen: 'Seen by the doctor',
}
export type ScreeningState = keyof typeof SCREENING_LABELS

/** Until its day ends, since a patient who comes late still answers. */
export const takesAnswers = (visit: { status: AppointmentStatus; date: string }, today: string) =>
  ownsSeat(visit.status) && visit.date >= today

/** Of one or more submissions. The worst decides, so a later one cannot undo a worrying one. */
export function stateOfAnswers(
  submissions: { worrying?: boolean | null; seenAt?: Date | null }[],
): ScreeningState {
  const worrying = submissions.filter(({ worrying }) => worrying)
  if (worrying.length === 0) return 'clear'
  return worrying.every(({ seenAt }) => seenAt) ? 'seen' : 'see-doctor'
}
