import { ObjectId } from 'mongodb'
import { minutesOf } from '@/domain/appointments/visit-state'
import { coursePlaceOf } from '@/domain/courses/course'
import type { BookingSnapshot, Mail, SeriesMail } from '@/domain/messages/mail'
import { openFeeRequest } from '@/domain/money/fee-request'
import type { StoredMail } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readCalendar, readVisitState } from '@/server/schedule/read-schedule'

/** Without the visits that have since moved, ended, closed or changed address: each has its own message. */
async function currentSeries(deps: Deps, { to, channel }: StoredMail, mail: SeriesMail) {
  const visits = []
  for (const queued of mail.visits) {
    const { id, date, time } = queued
    const visit = await deps.db.appointments.findOne({
      _id: new ObjectId(id),
      date,
      time,
      ...(channel ? { phone: to } : { email: to }),
    })
    if (visit && ['upcoming', 'started'].includes(await readVisitState(deps, visit)))
      visits.push({ ...queued, token: visit.token, course: coursePlaceOf(visit) })
  }
  return visits.length > 0 ? { ...mail, visits } : null
}

export async function currentFeeRequest(deps: Deps, { token }: BookingSnapshot) {
  const visit = await deps.db.appointments.findOne({ token })
  return (visit && openFeeRequest(visit, await readVisitState(deps, visit))) ?? undefined
}

/** A cancellation says so if the clinic is closed at that time, and not just its service. */
async function withClosure({ db, now }: Deps, booking: BookingSnapshot) {
  const { token, date, time } = booking
  const visit = await db.appointments.findOne({ token, date, time, status: 'cancelled' })
  if (!visit) return booking
  const { stateOf, plan } = await readCalendar(db, date)
  const closed =
    stateOf({ ...visit, status: 'confirmed' }, now()) === 'closed' &&
    !plan(date, undefined, minutesOf(visit)).isOpenAt(time)
  return { ...booking, closed }
}

/** What a row that had to wait can say now. Null if nothing is left of it. */
export async function currentContent(deps: Deps, row: StoredMail): Promise<Mail | null> {
  const { mail, channel } = row
  if (mail?.kind === 'series') return currentSeries(deps, row, mail)
  if (mail?.kind === 'cancelled') return { ...mail, booking: await withClosure(deps, mail.booking) }
  if (!channel || !mail || !('booking' in mail) || !mail.booking.feeRequest) return mail
  // They may have paid through their mail or at the desk, and must not be asked again.
  const feeRequest = await currentFeeRequest(deps, mail.booking)
  return { ...mail, booking: { ...mail.booking, feeRequest } }
}
