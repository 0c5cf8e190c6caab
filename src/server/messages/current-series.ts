import { ObjectId } from 'mongodb'
import { coursePlaceOf } from '@/domain/courses/course'
import type { Mail } from '@/domain/messages/mail'
import type { StoredMail } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readVisitState } from '@/server/schedule/read-schedule'

/**
 * The mail as it can be sent now. A series that had to wait loses the visits that have since moved,
 * ended, closed or gone to another address, each of which has a mail of its own.
 */
export async function withCurrentSeries(
  deps: Deps,
  { to, mail, channel }: StoredMail,
): Promise<Mail | null> {
  if (mail?.kind !== 'series') return mail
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
