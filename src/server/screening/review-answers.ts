// For clinicians only: the callers check the role.
import { ObjectId } from 'mongodb'
import { clinicClock, formatSlot } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import type { ScreeningRecord } from '@/domain/screening/record'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { StoredScreening } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'

export const logOpening = (deps: Deps, actor: Actor, patient: string) =>
  recordAudit(deps, undefined, {
    ...{ actor, action: 'opened health form answers' },
    ...{ subject: 'patients', documentId: patient },
  })

const when = (instant: Date) => formatSlot(clinicClock(instant))

const toRecord = (row: StoredScreening): ScreeningRecord => ({
  id: row._id.toHexString(),
  service: row.service,
  answeredAt: when(row.createdAt),
  agreedBy: row.guardianName
    ? `${row.guardianName} (${row.guardianRelation ?? ''}), for ${row.patientName}`
    : row.patientName,
  answers: (row.answers ?? []).map(({ question, yes, worrying }) => ({
    question,
    yes: !!yes,
    worrying: !!worrying,
  })),
  consent: row.consent,
  lacksGuardian: !!row.lacksGuardian,
  unseen: !!row.worrying && !row.seenAt,
  seen: row.seenAt ? `${row.seenBy ?? ''}, ${when(row.seenAt)}` : null,
})

/** What one patient submitted for a visit, the newest first. Without `patient` it is the visit's own. */
export async function openAnswers(
  deps: Deps,
  actor: Actor,
  ids: { appointment: string; patient?: string },
) {
  const { screenings, appointments } = deps.db
  const appointment = new ObjectId(ids.appointment)
  const patient = ids.patient
    ? new ObjectId(ids.patient)
    : (await appointments.findOne({ _id: appointment }))?.patient
  if (!patient) throw refusals.bookingNotFound()
  const rows = await screenings.find({ appointment, patient }).sort({ _id: -1 }).toArray()
  if (rows.length > 0) await logOpening(deps, actor, patient.toHexString())
  return { records: rows.map(toRecord) }
}

/** By the rows that the clinician was shown, so that one which came since stays unseen. */
export function markSeen(deps: Deps, actor: Actor, seenBy: string, ids: string[]) {
  const { screenings } = deps.db
  return inTransaction(deps.db, async (session) => {
    for (const id of ids) {
      const _id = new ObjectId(id)
      const row = await screenings.findOne({ _id }, { session })
      if (!row) throw refusals.unknownAnswers()
      if (!row.worrying || row.seenAt) continue
      await screenings.updateOne({ _id }, { $set: { seenAt: deps.now(), seenBy } }, { session })
      await recordAudit(deps, session, {
        ...{ actor, action: 'marked health form answers as seen' },
        ...{ subject: 'patients', documentId: row.patient.toHexString() },
      })
    }
  })
}
