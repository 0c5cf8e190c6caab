import { ObjectId } from 'mongodb'
import type {
  CollectionAfterChangeHook,
  CollectionBeforeChangeHook,
  CollectionBeforeDeleteHook,
  CollectionConfig,
  PayloadRequest,
} from 'payload'
import { feeAfterChange, feeFields } from '@/domain/money/fee'
import { searchKeysOf } from '@/domain/appointments/search-keys'
import type { Appointment } from '@/payload-types'
import { announceChange } from '@/server/appointments/announce-change'
import { disownAddress } from '@/server/appointments/disown-address'
import { recordAudit } from '@/server/audit/record-audit'
import { newReference, newToken } from '@/server/appointments/identifiers'
import { sessionOf } from '@/server/db/session-of'
import { depsFor } from '@/server/deps'
import { recordFeeState } from '@/server/money/record-fee-state'
import { readCalendar } from '@/server/schedule/read-schedule'
import { moveSeat } from '@/server/schedule/move-seat'
import { searchByKeys } from './search'
import { actorOf, auditChange, auditDeletion } from '@collections/staff/audit-hooks'
import { refuse, showRefusal } from '@collections/errors'

async function isOutsideHours(
  req: PayloadRequest,
  { date = '', time = '', service }: Partial<Appointment>,
) {
  return !(await readCalendar(depsFor(req.payload).db, date))
    .plan(date, service)
    .times.includes(time)
}

const stamp: CollectionBeforeChangeHook<Appointment> = async ({
  data,
  originalDoc: before,
  operation,
  req,
}) => {
  if (data.status === 'pending' && before?.status !== 'pending') {
    throw refuse(
      'BAD_REQUEST',
      'Pending is only for a payment that arrived after its seat had gone.',
    )
  }
  const moved = data.date !== before?.date || data.time !== before?.time
  const placed = {
    ...data,
    // Giving a pending booking a new time is giving it a seat.
    status: moved && data.status === 'pending' ? 'confirmed' : data.status,
    overbooked: !!data.overbook || (!moved && !!before?.overbooked),
    outsideHours: data.overbook
      ? await isOutsideHours(req, data)
      : !moved && !!before?.outsideHours,
  }
  if (operation === 'create' || !before) {
    const created = {
      ...placed,
      reference: newReference(),
      token: newToken(),
      source: 'desk',
      revision: 1,
    }
    return { ...created, searchKeys: searchKeysOf(created) }
  }

  if (data.revision !== before.revision) {
    throw refuse(
      'CONFLICT',
      'This appointment was changed after you opened it, so nothing was saved. Reload it to see the change.',
    )
  }
  const feeState =
    before.feeState && feeAfterChange(before.feeState, data.status ?? before.status, data.feeChoice)
  return {
    ...placed,
    revision: (before.revision ?? 0) + 1,
    ...feeFields(feeState),
    // An arrival belongs to the day that it was marked for.
    ...(data.date !== before.date && { arrivedAt: null }),
    searchKeys: searchKeysOf({ ...before, ...data }),
  }
}

async function inRequest(req: PayloadRequest, id: string | number) {
  const [deps, session] = [depsFor(req.payload), await sessionOf(req)]
  const stored = await deps.db.appointments.findOne({ _id: new ObjectId(String(id)) }, { session })
  const audit = (action: string) =>
    recordAudit(deps, session, {
      actor: actorOf(req),
      action,
      subject: 'appointments',
      documentId: String(id),
    })
  return { deps, session, stored, audit }
}

const followChange: CollectionAfterChangeHook<Appointment> = async ({
  doc,
  data,
  previousDoc,
  operation,
  req,
}) => {
  const { deps, session, stored, audit } = await inRequest(req, doc.id)
  if (!stored) return
  const before = operation === 'create' ? null : previousDoc
  await moveSeat(deps, session, stored._id, before, stored, data.overbook ?? false).catch(
    (error: unknown) => showRefusal(error, 'Choose another time, or tick Overbook.'),
  )
  if (data.overbook) await audit('overbooked')
  if (before?.email && before.email !== stored.email)
    stored.token = await disownAddress(deps, session, stored, before.email)
  if (stored.paymentId && stored.feeState && stored.feeState !== before?.feeState) {
    await recordFeeState(deps, session, stored.paymentId, stored.feeState)
    await audit(`fee ${stored.feeState}`)
  }
  await announceChange(deps, session, before, stored, actorOf(req))
}

/** To the seat, the ledger and the patient, a deletion is a cancellation. */
const cancelFirst: CollectionBeforeDeleteHook = async ({ id, req }) => {
  if (!ObjectId.isValid(String(id))) return
  const { deps, session, stored, audit } = await inRequest(req, id)
  if (!stored) return
  const { feeChoice } = req.query
  const choice = feeChoice === 'refund' || feeChoice === 'keep' ? feeChoice : null
  const feeState = stored.feeState && feeAfterChange(stored.feeState, 'cancelled', choice)

  await moveSeat(deps, session, stored._id, stored, null)
  if (stored.paymentId && feeState && feeState !== stored.feeState) {
    await recordFeeState(deps, session, stored.paymentId, feeState)
    await audit(`fee ${feeState}`)
  }
  await announceChange(
    deps,
    session,
    stored,
    { ...stored, status: 'cancelled', feeState, revision: stored.revision + 1 },
    actorOf(req),
  )
}

/** Every change by staff writes the appointment, its seat, the ledger and the mail in Payload's one transaction. */
export const appointmentHooks: CollectionConfig['hooks'] = {
  beforeOperation: [searchByKeys],
  beforeChange: [stamp],
  afterChange: [followChange, auditChange],
  beforeDelete: [cancelFirst],
  afterDelete: [auditDeletion],
}
