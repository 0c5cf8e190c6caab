import type { ClientSession } from 'mongodb'
import { feeAfterChange, feeFields } from '@/domain/money/fee'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { recordFeeState } from '@/server/money/record-fee-state'
import { moveSeat } from '@/server/schedule/move-seat'
import { announceChange } from './announce-change'

type Change = { status: 'cancelled' } | { status: 'confirmed'; date: string; time: string }

/** A move or a cancellation from outside the admin. Cancelling here always refunds. */
export async function saveChange(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment,
  change: Change,
  actor: 'patient' | 'system',
) {
  const feeState =
    before.feeState &&
    feeAfterChange(before.feeState, change.status, change.status === 'cancelled' ? 'refund' : null)
  const changed = await deps.db.appointments.findOneAndUpdate(
    { _id: before._id, revision: before.revision },
    {
      $set: {
        ...change,
        ...feeFields(feeState),
        overbooked: false,
        outsideHours: false,
        updatedAt: deps.now(),
      },
      $inc: { revision: 1 },
    },
    { session, returnDocument: 'after' },
  )
  if (!changed) throw new Error('The appointment was read outside this transaction')

  await moveSeat(deps, session, before._id, before, changed)
  if (before.paymentId && feeState && feeState !== before.feeState)
    await recordFeeState(deps, session, before.paymentId, feeState)
  await announceChange(deps, session, before, changed, actor)
}
