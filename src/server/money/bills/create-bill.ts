import type { Actor } from '@/server/audit/record-audit'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { findReplaced, issueBill, type NewBill } from './issue-bill'
import { priceLines, readBillable, type AskedLine } from './price-lines'

/** Prices what staff asked for, and issues it. A repeated `requestId` gives the bill that it made. */
export function createBill(deps: Deps, actor: Actor, input: NewBill<AskedLine>) {
  const { db } = deps
  return inTransaction(db, async (session) => {
    const { requestId } = input
    const earlier = requestId && (await db.bills.findOne({ requestId }, { session }))
    if (earlier) return { bill: earlier, repeated: true }

    const _id = input.appointment ?? (await findReplaced(deps, session, input))?.appointment
    const visit = _id ? await db.appointments.findOne({ _id }, { session }) : null
    const lines = priceLines(await readBillable(deps, visit, session), input.lines)
    return { bill: await issueBill(deps, session, actor, { ...input, lines }), repeated: false }
  })
}
