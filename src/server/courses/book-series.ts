import { ObjectId } from 'mongodb'
import { slotEnd } from '@/domain/appointments/visit-state'
import { slotStart } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import { isByName } from '@/domain/schedule/preference'
import { applyChange } from '@/server/appointments/apply-change'
import { lockCourse } from '@/server/appointments/follow-course'
import { hasSeatAlready } from '@/server/appointments/has-seat-already'
import { snapshotOf } from '@/server/messages/snapshot'
import type { Actor } from '@/server/audit/record-audit'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { notify } from '@/server/messages/notify'
import { isOverLimit } from '@/server/messages/read-visit-messages'
import type { Series } from './plan-series'

interface SeriesToBook extends Series {
  alertSeen?: string | null
  requestId?: string | null
}

/** Books every time or none, with one message for them all. A repeated `requestId` books nothing. */
export function bookSeries(deps: Deps, actor: Actor, series: SeriesToBook) {
  const { db, now } = deps
  const { id, askedFor, alertSeen, requestId } = series
  const slots = series.slots.toSorted((a, b) => slotStart(a).getTime() - slotStart(b).getTime())
  const inSeries = slots.length > 1
  return inTransaction(db, async (session) => {
    const course = await lockCourse(deps, session, id)
    if (requestId && course.seriesBooked?.includes(requestId))
      return { booked: 0, mailed: false, byWhatsApp: false, overLimit: false, repeated: true }
    const patient = await db.patients.findOne({ _id: course.patient }, { session })
    if (!patient?.phone) throw refusals.unknownPatient()
    const { fullName, phone, email } = patient

    const visits = []
    for (const slot of slots) {
      const visit = await applyChange(deps, session, {
        ...{ actor, before: null, alertSeen, inSeries },
        after: {
          ...{ _id: new ObjectId(), ...slot, status: 'confirmed', consultationFeePaid: false },
          ...{ patient: patient._id, fullName, phone, email: email || null },
          ...{ course: id, service: course.label, askedFor },
          practitioner: askedFor && isByName(askedFor) ? new ObjectId(askedFor) : null,
        },
      })
      if (slotEnd(visit) <= now()) throw refusals.timePassed(slot)
      if (await hasSeatAlready(deps, session, visit)) throw refusals.ownVisitThen(slot)
      visits.push(visit)
    }
    if (inSeries)
      await notify(deps, session, patient, { kind: 'series', visits: visits.map(snapshotOf) })
    if (requestId)
      await db.courses.updateOne({ _id: id }, { $push: { seriesBooked: requestId } }, { session })
    const [first] = visits
    const overLimit = !!first?.byWhatsApp && (await isOverLimit(deps, first._id, session))
    const byWhatsApp = !!first?.byWhatsApp && !overLimit
    return { booked: visits.length, mailed: !!email, byWhatsApp, overLimit, repeated: false }
  })
}
