import { ObjectId, type ClientSession } from 'mongodb'
import { indexByLabel, isOfferedAtDesk, type Service } from '@/domain/catalogue/service'
import { clinicClock } from '@/domain/clinic-time'
import { callDayOf, courseTitle } from '@/domain/courses/course'
import { refusals } from '@/domain/refusals'
import { lockCourse, recount } from '@/server/appointments/follow-course'
import type { Actor } from '@/server/audit/record-audit'
import { readServices } from '@/server/catalogue/read-services'
import type { StoredCourse } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { findCourseBill } from '@/server/money/bills/bill-balance'
import { issueBill } from '@/server/money/bills/issue-bill'
import { auditCourse } from './audit-course'

interface Terms {
  visits: number
  pricePaise: number
}

/** One line that names the service. The clinic may charge no more than it has published. */
async function billCourse(
  deps: Deps,
  session: ClientSession,
  actor: Actor,
  { _id: course, patient, visits }: StoredCourse,
  { id, label, pricePaise }: Service,
  unitPaise: number,
) {
  if (pricePaise !== null && unitPaise > pricePaise * visits)
    throw refusals.courseTooDear(visits, pricePaise * visits)
  const voided = await deps.db.bills.findOne({ course, replacedBy: null }, { session })
  const lines = [{ service: id, label: courseTitle({ label, visits }), quantity: 1, unitPaise }]
  return issueBill(deps, session, actor, { patient, course, lines, replaces: voided?._id })
}

interface Sale extends Terms {
  patient: ObjectId
  /** Its id or label. */
  service: string
  requestId?: string | null
}

/** Makes the course and its bill. A repeated `requestId` gives the course that it made. */
export function sellCourse(deps: Deps, actor: Actor, sale: Sale) {
  const { db, now } = deps
  const { patient, visits, requestId } = sale
  return inTransaction(db, async (session) => {
    const earlier = requestId && (await db.courses.findOne({ requestId }, { session }))
    if (earlier) {
      const bill = await findCourseBill(deps, earlier._id, session)
      return { course: earlier, bill, repeated: true }
    }
    const services = await readServices(db, session)
    const service =
      services.find(({ id }) => id === sale.service) ?? indexByLabel(services)(sale.service)
    if (!service || !isOfferedAtDesk(service)) throw refusals.unknownService()

    const soldOn = clinicClock(now()).date
    const course: StoredCourse = {
      ...{ _id: new ObjectId(), patient, label: service.label, visits, soldOn },
      callOn: callDayOf({ visits, soldOn }, []),
      ...(requestId && { requestId }),
      ...{ createdAt: now(), updatedAt: now() },
    }
    await db.courses.insertOne(course, { session })
    await auditCourse(deps, session, actor, course, 'sold', `visits: ${visits}`)
    const bill = await billCourse(deps, session, actor, course, service, sale.pricePaise)
    return { course, bill, repeated: false }
  })
}

/** After its bill was voided: the way to correct a course's price or its number of visits. */
export function rebillCourse(deps: Deps, actor: Actor, _id: ObjectId, terms: Terms) {
  const { db, now } = deps
  const { visits, pricePaise } = terms
  return inTransaction(db, async (session) => {
    const course = { ...(await lockCourse(deps, session, _id)), visits }
    const standing = await findCourseBill(deps, _id, session)
    if (standing) throw refusals.courseHasBill(standing.number)
    const service = indexByLabel(await readServices(db, session))(course.label)
    if (!service) throw refusals.unknownService()

    const { counted } = await recount(deps, session, course)
    if (counted.length > visits) throw refusals.fewerThanUsed(counted.length)
    await db.courses.updateOne({ _id }, { $set: { visits, updatedAt: now() } }, { session })
    await auditCourse(deps, session, actor, course, 'billed anew', `visits: ${visits}`)
    return billCourse(deps, session, actor, course, service, pricePaise)
  })
}
