import { clinicClock } from '@/domain/clinic-time'
import { METHODS, type Method } from '@/domain/money/desk-payment'
import { sum } from '@/domain/money/paise'
import { instantsOf } from '@/domain/reports/range'
import type { LedgerEntry, StoredCheckout, StoredDeskPayment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

type Ledger = Pick<StoredCheckout, '_id' | 'payments'>

/** Money that came in or, with a negative amount, went back. It has either `atDesk` or `online`. */
export interface Movement {
  id: string
  day: string
  /** When it was recorded. */
  at: Date
  method: Method | 'online'
  amount: number
  atDesk?: StoredDeskPayment
  online?: { checkout: Ledger; entry: LedgerEntry; refundId?: string }
}

function movementsOf(checkout: Ledger, entry: LedgerEntry): Movement[] {
  const { paymentId, recordedAt, amount, surcharge, repayments } = entry
  const dated = (at: Date) => ({ at, day: clinicClock(at).date })
  return [
    {
      ...dated(recordedAt),
      id: paymentId,
      method: 'online',
      amount: amount - (surcharge ?? 0),
      online: { checkout, entry },
    },
    ...(repayments ?? []).map((back): Movement => ({
      ...dated(back.at),
      id: `${paymentId} ${back.id}`,
      method: back.method ?? 'online',
      amount: -back.amount,
      online: { checkout, entry, refundId: back.method ? undefined : back.id },
    })),
  ]
}

/** Desk payments and the online ledger as one list. Online money counts on the day that we learnt of it. */
export async function readMovements({ db }: Deps, first: string, last: string) {
  const period = instantsOf({ from: first, to: last })
  const [atDesk, checkouts] = await Promise.all([
    db.payments.find({ receivedOn: { $gte: first, $lte: last }, voidedAt: null }).toArray(),
    db.checkouts
      .find({
        $or: [
          { payments: { $elemMatch: { recordedAt: period } } },
          { 'payments.repayments': { $elemMatch: { at: period } } },
        ],
      })
      .project<Ledger>({ payments: 1 })
      .toArray(),
  ])
  const online = checkouts.flatMap((checkout) =>
    checkout.payments.flatMap((entry) => movementsOf(checkout, entry)),
  )
  return [
    ...online.filter(({ day }) => first <= day && day <= last),
    ...atDesk.map((payment): Movement => ({
      id: payment._id.toHexString(),
      day: payment.receivedOn,
      at: payment.createdAt,
      method: payment.method,
      amount: payment.amountPaise,
      atDesk: payment,
    })),
  ]
}

const net = (movements: Movement[]) => sum(movements.map(({ amount }) => amount))

export function takingsOf(movements: Movement[], first: string, last = first) {
  const within = movements.filter(({ day }) => first <= day && day <= last)
  const by = (method: Movement['method']) => net(within.filter((each) => each.method === method))
  return {
    atDesk: METHODS.map((method) => ({ method, amount: by(method) })),
    online: by('online'),
    /** Already taken off the other figures. */
    returned: Math.abs(net(within.filter(({ amount }) => amount < 0))),
    total: net(within),
  }
}
