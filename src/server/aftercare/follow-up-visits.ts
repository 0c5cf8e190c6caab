import type { ClientSession, Filter } from 'mongodb'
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

/** Staff also tidy up the past, and advice for an older visit would come too late. */
const AFTERCARE_DAYS = 2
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

/** Says whether it was queued. */
async function send(
  deps: Deps,
  session: ClientSession,
  kind: AfterVisitKind,
  visit: StoredAppointment,
) {
  if (!(await isFollowUpWanted(deps, kind, visit, session))) return false
  const expiresAt = after(deps.now(), (kind === 'aftercare' ? AFTERCARE_DAYS : LATE_DAYS) * DAY)
  const mail = {
    kind,
    visit: { id: visit._id.toHexString(), token: visit.token, date: visit.date },
  }
  await notify(deps, session, visit, mail, { byHand: true, expiresAt })
  return true
}

const isTooLate = (due: Date, now: Date) => now > after(due, LATE_DAYS * DAY)

const sendAftercare: Step = async (deps, session, visit) => {
  const now = deps.now()
  if (!isDaytime(now) && now > after(slotEnd(visit), JUST_ENDED)) return null
  if (indexByLabel(await readServicesWithAftercare(deps))(visit.service))
    await send(deps, session, 'aftercare', visit)
  const tomorrow = slotStart({ date: addDays(clinicClock(now).date, 1), time: '11:00' })
  const { review } = await readFollowUpSettings(deps)
  return { followedUp: true, askReviewAt: review ? tomorrow : null }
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
  const recently = { $gte: addDays(clinicClock(now).date, -AFTERCARE_DAYS) }
  await forEachVisit(
    deps,
    { status: 'completed', date: recently, followedUp: { $ne: true } },
    sendAftercare,
  )
  if (!isDaytime(now)) return
  await forEachVisit(deps, { askReviewAt: { $lte: now } }, askForReview)
  await forEachVisit(deps, { comeAgainAt: { $lte: now } }, remindToComeAgain)
}
