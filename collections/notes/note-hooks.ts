import { ObjectId } from 'mongodb'
import type {
  Access,
  CollectionAfterChangeHook,
  CollectionAfterOperationHook,
  CollectionBeforeChangeHook,
  CollectionBeforeDeleteHook,
  CollectionConfig,
} from 'payload'
import * as z from 'zod/mini'
import { clinicClock } from '@/domain/clinic-time'
import { isBlank, losesText } from '@/domain/notes/visit-note'
import { refusals } from '@/domain/refusals'
import type { VisitNote } from '@/payload-types'
import { recordAudit } from '@/server/audit/record-audit'
import { sessionOf } from '@/server/db/session-of'
import { depsFor } from '@/server/deps'
import { logOpening } from '@/server/notes/log-opening'
import { isErased } from '@/server/patients/is-erased'
import { clinicians } from '@collections/access'
import { showRefusal } from '@collections/errors'
import { actorOf, auditDeletion } from '@collections/staff/audit-hooks'
import { requirePatient, toObjectId } from './record-fields'

/** A rule and not a hook, so that Payload shows such a note read-only. */
export const unlessPatientErased: Access = async ({ id, req }) => {
  if (!clinicians({ req })) return false
  const [deps, _id] = [depsFor(req.payload), toObjectId(id)]
  const note = _id && (await deps.db.visitNotes.findOne({ _id }, { projection: { patient: 1 } }))
  return !note || !(await isErased(deps, note.patient))
}

const startNote: CollectionBeforeChangeHook<VisitNote> = async ({ data, operation, req }) => {
  if (operation !== 'create') return data
  const [{ db, now }, session] = [depsFor(req.payload), await sessionOf(req)]
  const patient = await requirePatient(req, data.patient)
  const started = { ...data, date: clinicClock(now()).date }
  if (!data.appointment) return started

  const _id = toObjectId(data.appointment)
  const visit = _id && (await db.appointments.findOne({ _id, patient }, { session }))
  if (!visit) showRefusal(refusals.notTheirVisit())
  if (await db.visitNotes.findOne({ appointment: visit._id }, { session }))
    showRefusal(refusals.visitHasNote())
  return { ...started, date: visit.date }
}

/** The advice is printed under the name of who wrote first, who may not be who opened the note. */
const signNote: CollectionBeforeChangeHook<VisitNote> = ({ data, originalDoc, req }) => ({
  ...data,
  changedBy: req.user?.name,
  ...(isBlank(originalDoc ?? {}) && { writtenBy: req.user?.name }),
})

/** Autosaves share one version, unless one takes text away. Other saves are kept and logged. */
const keepHistory: CollectionAfterChangeHook<VisitNote> = async ({ doc, operation, req }) => {
  const [deps, session] = [depsFor(req.payload), await sessionOf(req)]
  const { noteVersions } = deps.db
  // Payload has parsed the query's flags by now.
  const isAutosave = operation === 'update' && req.query.autosave === true
  const [added, previous] = isAutosave
    ? await noteVersions
        .find({ parent: new ObjectId(doc.id) }, { session })
        .sort({ updatedAt: -1, _id: -1 })
        .limit(2)
        .toArray()
    : []
  const editor = req.user?.id
  if (added && editor)
    await noteVersions.updateOne({ _id: added._id }, { $set: { autosavedBy: editor } }, { session })
  if (editor && previous?.autosavedBy === editor && !losesText(previous.version, doc))
    await noteVersions.deleteOne({ _id: previous._id }, { session })
  else
    await recordAudit(deps, session, {
      actor: actorOf(req),
      action: operation === 'create' ? 'created' : 'changed',
      subject: 'visit-notes',
      documentId: doc.id,
    })
}

/** The versions count too, or emptying a note would be a way to delete it. */
const refuseIfWritten: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const [{ db }, session, parent] = [depsFor(req.payload), await sessionOf(req), toObjectId(id)]
  if (!parent) return
  const versions = await db.noteVersions.find({ parent }, { session }).toArray()
  if (!versions.every(({ version }) => isBlank(version))) showRefusal(refusals.noteIsRecord())
}

const row = z.object({ id: z.string(), parent: z.optional(z.string()) })
const READS = ['find', 'findByID', 'findVersions', 'findVersionByID']

/** Reads with `overrideAccess` are the server's own, such as the audit log naming a record. */
const logReads: CollectionAfterOperationHook = async (hook) => {
  const { operation, overrideAccess, req, result } = hook
  if (overrideAccess || !req.user || !READS.includes(operation)) return result
  const list = z.object({ docs: z.array(row) }).safeParse(result).data?.docs
  for (const { id, parent } of list ?? z.array(row).safeParse([result]).data ?? [])
    await logOpening(depsFor(req.payload), req.user.id, {
      action: operation.startsWith('findVersion') ? 'opened a version' : 'opened',
      subject: 'visit-notes',
      documentId: parent ?? id,
    })
  return result
}

export const noteHooks: CollectionConfig['hooks'] = {
  beforeChange: [startNote, signNote],
  afterChange: [keepHistory],
  beforeDelete: [refuseIfWritten],
  afterDelete: [auditDeletion],
  afterOperation: [logReads],
}
