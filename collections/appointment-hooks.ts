import { ObjectId } from 'mongodb'
import type {
  CollectionAfterChangeHook,
  CollectionAfterDeleteHook,
  CollectionBeforeChangeHook,
  CollectionBeforeOperationHook,
  CollectionConfig,
} from 'payload'
import { feeAfterChange, isGoingBack } from '@/domain/fee'
import type { Appointment } from '@/payload-types'
import { moveSeat, recordFeeState } from '@/server/appointments/apply-change'
import { newReference, newToken } from '@/server/booking/identifiers'
import { sessionOf } from '@/server/db/session-of'
import { depsFor } from '@/server/deps'
import { refuse, showRefusal } from './errors'

const oneAtATime: CollectionBeforeOperationHook = ({ operation, args }) => {
  if ((operation === 'update' || operation === 'delete') && !('id' in args)) {
    throw refuse('BAD_REQUEST', 'Appointments are changed one at a time, by id.')
  }
}

const stamp: CollectionBeforeChangeHook<Appointment> = ({
  data,
  originalDoc: before,
  operation,
}) => {
  if (data.status === 'pending' && before?.status !== 'pending') {
    throw refuse(
      'BAD_REQUEST',
      'Pending is only for a payment that arrived after its seat had gone.',
    )
  }
  if (operation === 'create' || !before)
    return { ...data, reference: newReference(), token: newToken(), source: 'desk', revision: 1 }

  if (data.revision !== before.revision) {
    throw refuse(
      'CONFLICT',
      'This appointment was changed after you opened it, so nothing was saved. Reload it to see the change.',
    )
  }
  const feeState =
    before.feeState && feeAfterChange(before.feeState, data.status ?? before.status, data.feeChoice)
  return {
    ...data,
    revision: (before.revision ?? 0) + 1,
    feeState,
    consultationFeePaid: !!feeState && !isGoingBack(feeState),
  }
}

const followChange: CollectionAfterChangeHook<Appointment> = async ({
  doc,
  data,
  previousDoc,
  operation,
  req,
}) => {
  const [deps, session] = [depsFor(req.payload), await sessionOf(req)]
  const before = operation === 'create' ? null : previousDoc
  await moveSeat(deps, session, new ObjectId(doc.id), before, doc, data.overbook ?? false).catch(
    (error: unknown) => showRefusal(error, 'Choose another time, or tick Overbook.'),
  )
  if (doc.paymentId && doc.feeState && doc.feeState !== before?.feeState)
    await recordFeeState(deps, session, doc.paymentId, doc.feeState)
}

const followDeletion: CollectionAfterDeleteHook<Appointment> = async ({ doc, req }) => {
  const [deps, session] = [depsFor(req.payload), await sessionOf(req)]
  await moveSeat(deps, session, new ObjectId(doc.id), doc, null)
  const { feeChoice } = req.query
  const choice = feeChoice === 'refund' || feeChoice === 'keep' ? feeChoice : null
  if (doc.paymentId && doc.feeState)
    await recordFeeState(
      deps,
      session,
      doc.paymentId,
      feeAfterChange(doc.feeState, 'cancelled', choice),
    )
}

/** Every change by staff writes the appointment, its seat and the ledger in Payload's one transaction. */
export const appointmentHooks: CollectionConfig['hooks'] = {
  beforeOperation: [oneAtATime],
  beforeChange: [stamp],
  afterChange: [followChange],
  afterDelete: [followDeletion],
}
