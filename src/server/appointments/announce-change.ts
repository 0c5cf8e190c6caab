import type { ClientSession } from 'mongodb'
import { reminderTime } from '@/domain/appointments/reminder'
import { isAwaited, minutesOf, type VisitState } from '@/domain/appointments/visit-state'
import { getsMessages, reliesOnDesk } from '@/domain/appointments/untold'
import { preferenceOf } from '@/domain/schedule/preference'
import type { Actor } from '@/server/audit/record-audit'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { notify } from '@/server/messages/notify'
import { FRONT_DESK, queueMail } from '@/server/messages/queue-mail'
import { readVisitState } from '@/server/schedule/read-schedule'
import { snapshotOf } from '@/server/messages/snapshot'

export function newsOf(
  before: StoredAppointment | null,
  { status, date, time }: StoredAppointment,
) {
  if (status === 'pending') return before ? null : 'paid-without-seat'
  if (status === 'cancelled')
    return before?.status === 'confirmed' || before?.status === 'pending' ? 'cancelled' : null
  if (status !== 'confirmed') return null
  if (!before || ['pending', 'cancelled', 'no-show'].includes(before.status)) return 'confirmed'
  return before.date === date && before.time === time ? null : 'moved'
}

/** The mail that tells a patient where an awaited visit stands. */
export function mailKindFor(state: VisitState) {
  if (state === 'pending') return 'paid-without-seat'
  return state === 'closed' ? 'closed' : 'confirmed'
}

/** The length and the preference are in the patient's mail and calendar. Who else gives the visit is not. */
const hasNewTerms = (before: StoredAppointment, after: StoredAppointment) =>
  minutesOf(before) !== minutesOf(after) ||
  (!!after.practitioner && preferenceOf(before) !== preferenceOf(after))

export const reminderFor = ({ now }: Deps, visit: StoredAppointment) =>
  visit.status === 'confirmed' ? reminderTime(visit, now()) : null

const untoldOf = (news: string) => (news === 'cancelled' ? news : 'changed')

/** Queues the messages that follow from a change. Gives the appointment with its reminder, or its call, set. */
export async function announceChange(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment | null,
  after: StoredAppointment,
  actor: Actor,
  inSeries = false,
): Promise<StoredAppointment> {
  const news = newsOf(before, after)
  const newLink = !!before && before.token !== after.token
  const newAddress = !!before?.email && before.email !== after.email
  if (!news && !newLink && !newAddress) {
    if (before && hasNewTerms(before, after) && (await readVisitState(deps, after)) === 'upcoming')
      await notify(deps, session, after, { kind: 'updated', booking: snapshotOf(after) })
    return after
  }

  const byStaff = typeof actor !== 'string'
  const state = byStaff ? await readVisitState(deps, after) : null
  // Staff also tidy up the past, which is no news to anyone.
  const matters =
    !state ||
    isAwaited(state) ||
    (!!news && !!before && isAwaited(await readVisitState(deps, before)))
  const kind =
    news ?? (state && (newAddress || state !== 'upcoming') ? mailKindFor(state) : 'new-link')

  const booking = snapshotOf(after)
  const told = matters && !inSeries && (await notify(deps, session, after, { kind, booking }))
  if (news && !byStaff)
    await queueMail(deps, session, FRONT_DESK, {
      kind: 'staff-booking',
      change: news,
      booking,
      ...(!getsMessages(after) && { noEmail: true }),
    })

  return {
    ...after,
    ...(news && {
      remindAt: reminderFor(deps, after),
      toldOfClosure: false,
    }),
    ...((news || (told && after.untold)) && {
      untold: news && matters && actor !== 'patient' && reliesOnDesk(after) ? untoldOf(news) : null,
    }),
    ...(kind === 'closed' && told && { toldOfClosure: true }),
    ...(newLink && matters && !told && { needsNewLink: true, reconfirmedAt: null }),
  }
}
