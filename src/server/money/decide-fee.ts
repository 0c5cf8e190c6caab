import type { ClientSession } from 'mongodb'
import { refusals } from '@/domain/refusals'
import type { Method } from '@/domain/money/desk-payment'
import { choicesFor, OUTCOMES, type Decision } from '@/domain/money/fee-decision'
import { isDisputeOpen } from '@/domain/money/refunds'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { LedgerEntry } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { isOverpaidByFee } from './bills/bill-balance'
import { findLedgerEntry, updateLedgerEntry } from './ledger'

async function isAllowed(deps: Deps, session: ClientSession, entry: LedgerEntry, choice: Decision) {
  const { paymentId } = entry
  if (choicesFor(entry).includes(choice)) return true
  // The admin has staff stop the retries first. A program may still do both in one call.
  if (choice === 'repaid') return choicesFor(entry).includes('stop')
  if (choice !== 'refund' || entry.state !== 'booked') return false
  const visit = await deps.db.appointments.findOne({ paymentId }, { session })
  return !!visit && (visit.status === 'no-show' || isOverpaidByFee(deps, session, visit))
}

/** Records what staff decided about an online payment. `method` is how they repaid it themselves. */
export function decideFee(
  deps: Deps,
  actor: Actor,
  { paymentId, choice, method = 'cash' }: { paymentId: string; choice: Decision; method?: Method },
) {
  return inTransaction(deps.db, async (session) => {
    const { checkout, entry } = (await findLedgerEntry(deps, paymentId, session)) ?? {}
    if (!checkout || !entry || !(await isAllowed(deps, session, entry, choice)))
      throw refusals.notUndecided()

    const disputes = await deps.db.disputes.find({ paymentId }, { session }).toArray()
    if (choice === 'repaid' && disputes.some(({ status }) => isDisputeOpen(status))) {
      throw refusals.disputed()
    }

    const state = OUTCOMES[choice]
    const amount = entry.amount - (entry.refundedAmount ?? 0)
    const byHand = { id: 'by-hand', amount, at: deps.now(), method }
    await updateLedgerEntry(deps, session, entry, {
      state,
      refundStuck: false,
      ...(choice !== 'stop' && { refundProblem: null }),
      ...(choice === 'repaid' && { repayments: [...(entry.repayments ?? []), byHand] }),
    })
    await recordAudit(deps, session, {
      actor,
      action: `fee ${state}`,
      subject: 'checkouts',
      documentId: checkout._id.toHexString(),
      detail: paymentId,
    })
  })
}
