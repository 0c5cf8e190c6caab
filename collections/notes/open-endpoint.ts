import { ObjectId } from 'mongodb'
import { commitTransaction, initTransaction, killTransaction, type PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { clinicClock } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import { sessionOf } from '@/server/db/session-of'
import { depsFor } from '@/server/deps'
import { clinicians } from '@collections/access'
import { deskEndpoint, idField } from '@collections/desk-endpoints'
import { requirePatient } from './record-fields'

const subject = z.union(
  [z.object({ appointment: idField('appointment') }), z.object({ patient: idField('patient') })],
  'Name the appointment or the patient by its id.',
)

/** For a patient, it is the note of today's visit or, with no visit, today's own. */
async function findOrStart(req: PayloadRequest, asked: z.infer<typeof subject>) {
  const [{ db, now }, session] = [depsFor(req.payload), await sessionOf(req)]
  const date = clinicClock(now()).date
  const visit = await db.appointments.findOne(
    'appointment' in asked
      ? { _id: new ObjectId(asked.appointment) }
      : { patient: new ObjectId(asked.patient), date, status: { $in: ['confirmed', 'completed'] } },
    { session, sort: { time: 1 } },
  )
  if (!visit && 'appointment' in asked) throw refusals.appointmentGone()
  const patientId = 'patient' in asked ? asked.patient : visit?.patient?.toHexString()
  const patient = await requirePatient(req, patientId)

  const existing = await db.visitNotes.findOne(
    visit ? { appointment: visit._id } : { patient, date },
    { session },
  )
  if (existing) return existing._id.toHexString()
  const data = { patient: patient.toHexString(), appointment: visit?._id.toHexString() }
  return (await req.payload.create({ collection: 'visit-notes', data, depth: 0, req })).id
}

/** "Write note". It is one transaction, so two presses at once give one note. */
export const openEndpoint = deskEndpoint(
  'post',
  '/open',
  subject,
  async (_deps, _actor, asked, req) => {
    await initTransaction(req)
    try {
      const id = await findOrStart(req, asked)
      await commitTransaction(req)
      return { id }
    } catch (error) {
      await killTransaction(req)
      throw error
    }
  },
  clinicians,
)
