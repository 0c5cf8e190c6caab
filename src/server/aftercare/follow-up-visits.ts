import type { ClientSession, Filter } from 'mongodb'
import { AFTERCARE_DAYS, isRecentVisit } from '@/domain/aftercare/aftercare'
import { LATE_DAYS } from '@/domain/aftercare/come-again'
import { slotEnd } from '@/domain/appointments/visit-state'
import { indexByLabel } from '@/domain/catalogue/service'
import { addDays, after, clinicClock, DAY, HOUR, slotStart } from '@/domain/clinic-time'
import { isDaytime } from '@/domain/messages/daytime'
import type { AfterVisitKind } from '@/domain/messages/mail'
import type { StoredAppointment } from '@/server/db/documents'
import { inTransaction, lockKey } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { isFollowUpWanted, readFollowUpSettings } from '@/server/messages/is-follow-up-wanted'
import { notify } from '@/server/messages/notify'
import { readServicesWithAftercare } from './read-aftercare'
import { comeAgainTime } from './set-come-again'

/** For this long after a visit its aftercare goes at once, even at night. */
const JUST_ENDED = 3 * HOUR

/** Gives the fields to set on the visit. */
type Step = (
  deps: Deps,
  session: ClientSession,
  visit: StoredAppointment,
) => Promise<Partial<StoredAppointment> | null>

/** Each visit is read again under one lock, so that two instances neither repeat a message nor miss each other's. */
async function forEachVisit(deps: Deps, due: Filter<StoredAppointment>, step: Step) {
  const { db } = deps
  for (const _id of await db.appointments.distinct('_id', due)) {
    if (deps.stopping?.aborted) return
    await inTransaction(db, async (session) => {
      await lockKey(db, session, 'after the visit')
      const visit = await db.appointments.findOne({ ...due, _id }, { session })
      const fields = visit && (await step(deps, session, visit))
      if (fields) await db.appointments.updateOne({ _id }, { $set: fields }, { session })
    })
  }
}

/** Someone who comes early may be marked completed without the visit being moved. */
const dayOfComing = ({ date }: StoredAppointment, now: Date) =>
  date < clinicClock(now).date ? date : clinicClock(now).date

/** Says whether it was queued. */
async function send(
  deps: Deps,
  session: ClientSession,
  kind: AfterVisitKind,
  visit: StoredAppointment,
) {
  if (!(await isFollowUpWanted(deps, kind, visit, session))) return false
  const expiresAt = after(deps.now(), (kind === 'aftercare' ? AFTERCARE_DAYS : LATE_DAYS) * DAY)
  const date = dayOfComing(visit, deps.now())
  const mail = { kind, visit: { id: visit._id.toHexString(), token: visit.token, date } }
  await notify(deps, session, visit, mail, { byHand: true, expiresAt })
  return true
}

const isTooLate = (due: Date, now: Date) => now > after(due, LATE_DAYS * DAY)

/** A course's advice goes once. What went on an earlier day for this visit was a slip, and does not count. */
async function hasHadAftercare(
  { db, now }: Deps,
  session: ClientSession,
  visit: StoredAppointment,
) {
  const { _id, course, email, phone } = visit
  const others = course
    ? await db.appointments.distinct(
        '_id',
        { course, status: 'completed', _id: { $ne: _id } },
        { session },
      )
    : []
  const since = slotStart({ date: dayOfComing(visit, now()), time: '00:00' })
  return !!(await db.outbox.findOne(
    {
      ...{ kind: 'aftercare', to: email || phone },
      $or: [{ appointment: _id, createdAt: { $gte: since } }, { appointment: { $in: others } }],
    },
    { session },
  ))
}

const sendAftercare: Step = async (deps, session, visit) => {
  const now = deps.now()
  if (!isRecentVisit(visit.date, now)) return { aftercareAt: null }
  if (!isDaytime(now) && now > after(slotEnd(visit), JUST_ENDED)) return null
  const hasAdvice = indexByLabel(await readServicesWithAftercare(deps))(visit.service)
  if (hasAdvice && !(await hasHadAftercare(deps, session, visit)))
    await send(deps, session, 'aftercare', visit)
  const tomorrow = slotStart({ date: addDays(clinicClock(now).date, 1), time: '11:00' })
  const { review } = await readFollowUpSettings(deps)
  return { aftercareAt: null, askReviewAt: review ? tomorrow : null }
}

const askForReview: Step = async (deps, session, visit) => {
  const [now, { patient, phone, email }] = [deps.now(), visit]
  // A family shares a phone or an address, and is asked once.
  const askedThisYear = await deps.db.appointments.findOne(
    {
      reviewAskedAt: { $gt: after(now, -366 * DAY) },
      $or: [{ patient }, { phone }, ...(email ? [{ email }] : [])],
    },
    { session },
  )
  const asked =
    !askedThisYear &&
    !isTooLate(visit.askReviewAt ?? now, now) &&
    (await send(deps, session, 'review', visit))
  return { askReviewAt: null, ...(asked && { reviewAskedAt: now }) }
}

const remindToComeAgain: Step = async (deps, session, visit) => {
  const [now, { patient, comeAgainWeeks, date }] = [deps.now(), visit]
  const due = comeAgainTime(date, comeAgainWeeks ?? 0)
  // The visit has moved since the weeks were set.
  if (due > now) return { comeAgainAt: due }
  const remindedSince = await deps.db.appointments.findOne(
    { patient, date: { $gte: date }, comeAgainRemindedAt: { $ne: null } },
    { session },
  )
  const reminded =
    !remindedSince && !isTooLate(due, now) && (await send(deps, session, 'come-again', visit))
  return { comeAgainAt: null, ...(reminded && { comeAgainRemindedAt: now }) }
}

/** Queues what follows a visit: its aftercare, the request for a review, and the reminder to come again. */
export async function followUpVisits(deps: Deps) {
  const now = deps.now()
  await forEachVisit(deps, { aftercareAt: { $lte: now } }, sendAftercare)
  if (!isDaytime(now)) return
  await forEachVisit(deps, { askReviewAt: { $lte: now } }, askForReview)
  await forEachVisit(deps, { comeAgainAt: { $lte: now } }, remindToComeAgain)
}
