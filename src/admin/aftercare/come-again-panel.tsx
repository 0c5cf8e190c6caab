import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { clinicClock } from '@/domain/clinic-time'
import { isClinician, worksAtDesk } from '@/domain/staff/roles'
import { comeAgainOf, takesComeAgain } from '@/server/aftercare/set-come-again'
import { depsFor } from '@/server/deps'
import { ComeAgainControls } from './come-again-controls'

/** On a visit's page and its note. The desk sees it only once a practitioner has set it. */
export async function AppointmentComeAgain({ id, req }: { id?: string; req: PayloadRequest }) {
  if (!id || !ObjectId.isValid(id) || !worksAtDesk(req.user)) return null
  const { db, now } = depsFor(req.payload)
  const visit = await db.appointments.findOne({ _id: new ObjectId(id) })
  if (!visit || !takesComeAgain(visit)) return null
  const [today, setsWeeks] = [clinicClock(now()).date, isClinician(req.user)]
  const hasCome = visit.date <= today || visit.status === 'completed'
  if (!visit.comeAgainWeeks && !(setsWeeks && hasCome)) return null
  const { sendsComeAgain } = await req.payload.findGlobal({ slug: 'clinic', depth: 0 })
  return (
    <ComeAgainControls
      {...{ id, today, setsWeeks }}
      date={visit.date}
      stored={comeAgainOf(visit)}
      reminds={!!sendsComeAgain}
    />
  )
}
