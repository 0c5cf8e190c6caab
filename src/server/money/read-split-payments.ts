import type { ObjectId } from 'mongodb'
import type { Method } from '@/domain/money/desk-payment'
import { formatPaise } from '@/domain/money/paise'
import type { Deps } from '@/server/deps'

/** 'card ₹700, cash ₹500', by appointment id, for each visit that was paid by more than one method. */
export async function readSplitPayments({ db }: Deps) {
  const visits = await db.payments
    .aggregate<{ _id: ObjectId; parts: { method: Method; paise: number }[] }>([
      { $match: { voidedAt: null, appointment: { $ne: null } } },
      {
        $group: {
          _id: { visit: '$appointment', method: '$method' },
          paise: { $sum: '$amountPaise' },
        },
      },
      {
        $group: { _id: '$_id.visit', parts: { $push: { method: '$_id.method', paise: '$paise' } } },
      },
      { $match: { 'parts.1': { $exists: true } } },
    ])
    .toArray()
  return new Map(
    visits.map(({ _id, parts }) => [
      _id.toHexString(),
      parts
        .map(({ method, paise }) => `${method} ${formatPaise(paise)}`)
        .sort()
        .join(', '),
    ]),
  )
}
