import type { ClientSession } from 'mongodb'
import { getsMessages } from '@/domain/appointments/untold'
import { isCovered } from '@/domain/courses/course'
import {
  hasPaidSomething,
  isBeforeVisit,
  openFeeRequest,
  payByOf,
  type FeeDeadline,
} from '@/domain/money/fee-request'
import { refusals } from '@/domain/refusals'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { notify } from '@/server/messages/notify'
import { findStandingBill } from '@/server/money/bills/bill-balance'
import { readSchedule, readVisitState } from '@/server/schedule/read-schedule'
import { newsOf } from './announce-change'
import { snapshotOf } from '@/server/messages/snapshot'

export interface FeeAsking {
  /** Asks the patient for the fee, or gives an open request a new deadline. */
  askForFee?: FeeDeadline | null
  withdrawFeeRequest?: boolean | null
}

export const NOT_ASKED = { askedFee: null, askedAt: null, payBy: null }

export const readFeeRequest = async (deps: Deps, visit: StoredAppointment) =>
  visit.askedFee ? openFeeRequest(visit, await readVisitState(deps, visit)) : null

async function ask(
  deps: Deps,
  session: ClientSession,
  visit: StoredAppointment,
  deadline: FeeDeadline,
) {
  if ((await readVisitState(deps, visit)) !== 'upcoming') throw refusals.askNotUpcoming()
  if (isCovered(visit)) throw refusals.askCovered()
  if (hasPaidSomething(visit) || (await findStandingBill(deps, visit._id, session)))
    throw refusals.askPaid()
  // The patient has been told an amount, so a new deadline keeps it.
  const askedFee = visit.askedFee ?? (await readSchedule(deps.db)).feePaise
  if (askedFee === 0) throw refusals.askNoFee()
  const payBy = payByOf(deadline, deps.now())
  if (!isBeforeVisit(payBy, visit)) throw refusals.askTooLate()
  return { ...visit, askedFee, askedAt: visit.askedAt ?? deps.now(), payBy }
}

/** A request ends with its visit's status, so a visit that is confirmed again has no old deadline. */
export async function followFeeRequest(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment | null,
  after: StoredAppointment,
  { askForFee, withdrawFeeRequest }: FeeAsking,
): Promise<StoredAppointment> {
  const ends =
    !!before?.askedFee &&
    (before.status !== after.status || !!withdrawFeeRequest || isCovered(after))
  const visit = {
    ...after,
    ...(ends && NOT_ASKED),
    ...(after.freedAt && after.status !== 'cancelled' && { freedAt: null }),
  }
  return askForFee ? ask(deps, session, visit, askForFee) : visit
}

/** What the desk must pass on to a patient who gets no messages, now that their request has changed. */
function untoldAfter(before: StoredAppointment | null, after: StoredAppointment, asks: boolean) {
  if (asks || (after.askedFee && before?.untold === 'fee' && newsOf(before, after))) return 'fee'
  if (after.freedAt && !before?.freedAt) return 'cancelled'
  // A late payment has booked the time again.
  if (before?.freedAt && after.status === 'confirmed' && after.consultationFeePaid) return 'changed'
  return after.untold === 'fee' && !after.askedFee ? null : after.untold
}

/**
 * Sends a request, or its withdrawal, unless the message of a booking or a move carries it. With
 * no channel, the visit goes on the desk's list to call.
 */
export async function announceFeeRequest(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment | null,
  after: StoredAppointment,
  { askForFee, withdrawFeeRequest }: FeeAsking,
): Promise<StoredAppointment> {
  const { email, askedFee } = after
  if (!askedFee && !before?.askedFee && !before?.freedAt) return after
  const asks = (!!askForFee || (!!email && !before?.email)) && !!(await readFeeRequest(deps, after))
  const withdraws =
    (!!withdrawFeeRequest || isCovered(after)) && !!before && !!(await readFeeRequest(deps, before))

  if (!getsMessages(after)) return { ...after, untold: untoldAfter(before, after, asks) }
  if (!newsOf(before, after) && (asks || withdraws)) {
    const kind = asks ? 'fee-asked' : 'fee-withdrawn'
    await notify(deps, session, after, { kind, booking: snapshotOf(after) })
  }
  return after
}
