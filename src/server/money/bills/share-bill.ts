import { randomBytes } from 'node:crypto'
import type { ClientSession, ObjectId } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import { billLink } from '@/domain/money/bill-view'
import { refusals } from '@/domain/refusals'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { StoredBill } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { queueMail } from '@/server/messages/queue-mail'

const audit = (
  deps: Deps,
  session: ClientSession,
  actor: Actor,
  action: string,
  bill: StoredBill,
) =>
  recordAudit(deps, session, {
    ...{ actor, action, subject: 'bills' },
    ...{ documentId: bill._id.toHexString(), detail: bill.number },
  })

/** A bill has no link until staff ask for one, and then keeps it until it is withdrawn. */
async function withToken({ db }: Deps, session: ClientSession, _id: ObjectId) {
  const bill = await db.bills.findOne({ _id }, { session })
  if (!bill) throw refusals.unknownBill()
  if (bill.voidedAt) throw refusals.voidedNotShared()
  const patient = await db.patients.findOne({ _id: bill.patient }, { session })
  if (patient?.erasedAt) throw refusals.erasedNotShared()
  const token = bill.token ?? randomBytes(24).toString('base64url')
  await db.bills.updateOne({ _id }, { $set: { token } }, { session })
  return { bill, token }
}

export function shareBill(deps: Deps, actor: Actor, _id: ObjectId) {
  return inTransaction(deps.db, async (session) => {
    const { bill, token } = await withToken(deps, session, _id)
    if (!bill.token) await audit(deps, session, actor, 'made a link', bill)
    return { link: billLink(deps.settings.SITE_URL, token) }
  })
}

/** It replaces the same mail to that address, if one is still unsent. */
export function mailBill(deps: Deps, actor: Actor, _id: ObjectId, to: string) {
  return inTransaction(deps.db, async (session) => {
    const { bill, token } = await withToken(deps, session, _id)
    const { number, issuedOn, lines, discountPaise, totalPaise, balancePaise } = bill
    await deps.db.outbox.deleteMany({ to, kind: 'bill', 'mail.token': token }, { session })
    await queueMail(deps, session, to, {
      ...{ kind: 'bill', token, number, issuedOn, discountPaise, totalPaise, balancePaise },
      lines: lines.map(({ label, quantity, amountPaise }) => ({ label, quantity, amountPaise })),
      id: _id.toHexString(),
      asOf: clinicClock(deps.now()).date,
    })
    await audit(deps, session, actor, 'mailed', bill)
  })
}

export function withdrawLink(deps: Deps, actor: Actor, _id: ObjectId) {
  return inTransaction(deps.db, async (session) => {
    const bill = await deps.db.bills.findOneAndUpdate(
      { _id },
      { $unset: { token: 1 } },
      { session },
    )
    if (!bill) throw refusals.unknownBill()
    if (bill.token) await audit(deps, session, actor, 'withdrew the link', bill)
  })
}
