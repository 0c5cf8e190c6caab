import { ObjectId } from 'mongodb'
import {
  sanitizeSelectParam,
  type CollectionAfterChangeHook,
  type CollectionAfterDeleteHook,
  type CollectionBeforeChangeHook,
  type CollectionBeforeDeleteHook,
  type CollectionBeforeOperationHook,
  type CollectionConfig,
  type PayloadRequest,
} from 'payload'
import { seenAs, seenWith } from '@/domain/appointments/appointment'
import { refusals } from '@/domain/refusals'
import { isRefusal } from '@/domain/errors'
import type { Appointment } from '@/payload-types'
import { applyChange } from '@/server/appointments/apply-change'
import type { StoredAppointment } from '@/server/db/documents'
import { sessionOf } from '@/server/db/session-of'
import { depsFor } from '@/server/deps'
import { deskStaff } from '@collections/access'
import { showRefusal } from '@collections/errors'
import { actorOf } from '@collections/staff/audit-hooks'

const ADVICE: Partial<Record<string, string>> = {
  time: 'Choose another time, or tick Overbook.',
  practitioner: 'Choose another practitioner.',
  date: 'Check the date, or tick “The visit was at this past time”.',
}

const adviceOn = (error: unknown) =>
  isRefusal(error) && error.details.reason !== 'unknown-practitioner'
    ? ADVICE[error.details.field ?? '']
    : ''

/** The appointment as it was before Payload wrote this request's change. */
const earlier = new WeakMap<PayloadRequest, StoredAppointment | null>()

const sentLength = new WeakMap<PayloadRequest, boolean>()

/** Later hooks cannot tell: Payload has by then filled in what was not sent. */
const noteSentLength: CollectionBeforeOperationHook = ({ args, req }) => {
  if ('data' in args) sentLength.set(req, 'minutes' in (args.data ?? {}))
}

/** A booking for a known patient need not repeat their details. */
const fillFromPatient: CollectionBeforeOperationHook = async ({ args, operation, req }) => {
  if (operation !== 'create' || !('patient' in args.data) || !deskStaff({ req })) return
  const id = String(args.data.patient)
  const patient =
    ObjectId.isValid(id) &&
    (await depsFor(req.payload).db.patients.findOne({ _id: new ObjectId(id) }))
  if (patient)
    Object.assign(args.data, {
      fullName: patient.fullName,
      phone: patient.phone,
      email: patient.email,
      ...args.data,
    })
}

async function readStored(req: PayloadRequest, id: string | number | undefined) {
  if (!ObjectId.isValid(String(id))) return null
  const { appointments } = depsFor(req.payload).db
  return appointments.findOne({ _id: new ObjectId(String(id)) }, { session: await sessionOf(req) })
}

const readBeforeChange: CollectionBeforeChangeHook<Appointment> = async ({
  data,
  originalDoc,
  req,
}) => {
  const before = await readStored(req, originalDoc?.id)
  const current = before && [seenAs(before), seenWith(before, before.practitioner?.toHexString())]
  if (current && data.seenAs && !current.includes(data.seenAs))
    showRefusal(refusals.changedMeanwhile())
  earlier.set(req, before)
}

const readBeforeDelete: CollectionBeforeDeleteHook = async ({ id, req }) =>
  earlier.set(req, await readStored(req, id))

const applyWritten: CollectionAfterChangeHook<Appointment> = async ({ doc, data, req }) => {
  const after = await readStored(req, doc.id)
  if (!after) throw new Error('Payload wrote the appointment outside its transaction')
  const { overbook, backdate, feeChoice, alertSeen, askForFee, withdrawFeeRequest } = data
  await applyChange(depsFor(req.payload), await sessionOf(req), {
    ...{ actor: actorOf(req), before: earlier.get(req) ?? null, after },
    ...{ overbook, backdate, feeChoice, alertSeen, keepLength: sentLength.get(req) },
    ...{ askForFee, withdrawFeeRequest, agreesToWhatsApp: data.whatsapp },
  }).catch((error: unknown) => showRefusal(error, adviceOn(error)))
  // Payload made its answer before `applyChange` ran.
  const select = sanitizeSelectParam(req.query.select)
  return req.payload.findByID({ collection: 'appointments', id: doc.id, depth: 0, select, req })
}

const applyDeletion: CollectionAfterDeleteHook = async ({ req }) => {
  const before = earlier.get(req)
  if (!before) return
  const { feeChoice } = req.query
  await applyChange(depsFor(req.payload), await sessionOf(req), {
    ...{ actor: actorOf(req), before, after: before, remove: true },
    feeChoice: feeChoice === 'refund' || feeChoice === 'keep' ? feeChoice : null,
  }).catch(showRefusal)
}

/** Payload validates and writes what staff sent; `applyChange` does the rest, in the same transaction. */
export const appointmentHooks: CollectionConfig['hooks'] = {
  beforeOperation: [noteSentLength, fillFromPatient],
  beforeChange: [readBeforeChange],
  afterChange: [applyWritten],
  beforeDelete: [readBeforeDelete],
  afterDelete: [applyDeletion],
}
