import type { ClientSession } from 'mongodb'
import { openFeeRequest } from '@/domain/money/fee-request'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { notify } from '@/server/messages/notify'
import { snapshotOf } from '@/server/messages/snapshot'
import { readVisitState } from '@/server/schedule/read-schedule'

/** A bill takes Pay off the link, so a patient who was asked for the fee is told. `visit` is as it was before. */
export async function announceBilledFee(
  deps: Deps,
  session: ClientSession,
  visit: StoredAppointment,
) {
  if (!visit.askedFee) return
  if (!openFeeRequest(visit, await readVisitState(deps, visit))) return
  const booking = snapshotOf({ ...visit, askedFee: null })
  await notify(deps, session, visit, { kind: 'fee-withdrawn', booking })
}
