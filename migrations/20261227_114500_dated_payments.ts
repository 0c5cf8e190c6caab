// Desk money becomes rows in `payments`, and online refunds get their dates. It writes outside the
// migration's transaction, which a large clinic would outlast, and so every step is safe to repeat.
import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import type { AnyBulkWriteOperation } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import { openDatabase, type Database } from '@/server/db/database'
import type { LedgerEntry, StoredDeskPayment } from '@/server/db/documents'

const BATCH = 1000

/** The day on which the audit log saw the amount entered, unless that was after the visit. */
async function addDeskPayments(db: Database) {
  const entries = await db.auditLog
    .find({ subject: 'appointments', detail: /amountAtCentre/ })
    .sort({ createdAt: 1 })
    .toArray()
  const lastEntry = new Map(entries.map((entry) => [entry.documentId, entry]))
  const staff = await db.mongo.collection<{ name: string }>('users').find().toArray()

  const writes: AnyBulkWriteOperation<StoredDeskPayment>[] = []
  for await (const visit of db.appointments.find({ amountAtCentre: { $gt: 0 } })) {
    const { _id, reference, date } = visit
    const entry = lastEntry.get(_id.toHexString())
    // With no entry, the visit was created with the amount.
    const enteredAt = entry?.createdAt ?? visit.createdAt
    const enteredOn = clinicClock(enteredAt).date
    const payment = {
      appointment: _id,
      reference,
      amountPaise: visit.amountAtCentre ?? 0,
      method: visit.methodAtCentre ?? 'cash',
      receivedOn: enteredOn < date ? enteredOn : date,
      takenBy: entry?.staff ?? null,
      takerName: staff.find((member) => entry?.staff?.equals(member._id))?.name ?? null,
      undecided: visit.status === 'cancelled',
      createdAt: enteredAt,
      updatedAt: enteredAt,
    }
    writes.push({ updateOne: { filter: { _id }, update: { $setOnInsert: payment }, upsert: true } })
    if (writes.length === BATCH) await db.payments.bulkWrite(writes.splice(0))
  }
  if (writes.length > 0) await db.payments.bulkWrite(writes)
}

async function dateRefunds(db: Database) {
  const refunds = { $or: [{ state: /^refund/ }, { refundedAmount: { $gt: 0 } }] }
  for await (const checkout of db.checkouts.find({ payments: { $elemMatch: refunds } })) {
    const log = await db.auditLog
      .find({ documentId: checkout._id.toHexString() })
      .sort({ createdAt: 1 })
      .toArray()
    const payments = checkout.payments.map((entry): LedgerEntry => {
      const { paymentId, state, amount, refundProblem } = entry
      const when = (action: RegExp) =>
        log.find((each) => each.detail === paymentId && action.test(each.action))?.createdAt ??
        checkout.updatedAt
      const online = entry.refundedAmount ?? 0
      const byHand = state === 'refunded-by-hand' ? amount - online : 0
      return {
        ...entry,
        ...(byHand > 0 && { refundProblem: null }),
        refundStuck:
          !!refundProblem?.startsWith('Razorpay answered 400') ||
          (state === 'refund-failed' && !checkout.refundAt),
        repayments: [
          {
            id: entry.refundId ?? paymentId,
            amount: online,
            at: when(/^(refund-sent|refunded|partly refunded)$/),
          },
          { id: 'by-hand', amount: byHand, at: when(/by-hand/), method: 'cash' } as const,
        ].filter((repayment) => repayment.amount > 0),
      }
    })
    await db.checkouts.updateOne({ _id: checkout._id }, { $set: { payments } })
  }
}

export async function up({ payload }: MigrateUpArgs) {
  const db = openDatabase(payload)
  await addDeskPayments(db)
  await dateRefunds(db)
}

export const down = () => Promise.reject(new Error('Restore the backup from before the upgrade.'))
