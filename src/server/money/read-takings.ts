import { addDays, clinicClock, slotStart } from '@/domain/clinic-time'
import { METHODS, type Method } from '@/domain/money/desk-payment'
import { sum } from '@/domain/money/paise'
import type { Deps } from '@/server/deps'

/** Money that came in or, with a negative amount, went back. */
interface Movement {
  day: string
  method: Method | 'online'
  amount: number
}

/** Desk payments and the online ledger as one list. Online money counts on the day that we learnt of it. */
export async function readMovements({ db }: Deps, first: string, last: string) {
  const period = {
    $gte: slotStart({ date: first, time: '00:00' }),
    $lt: slotStart({ date: addDays(last, 1), time: '00:00' }),
  }
  const [atDesk, checkouts] = await Promise.all([
    db.payments.find({ receivedOn: { $gte: first, $lte: last }, voidedAt: null }).toArray(),
    db.checkouts
      .find({
        $or: [
          { payments: { $elemMatch: { recordedAt: period } } },
          { 'payments.repayments': { $elemMatch: { at: period } } },
        ],
      })
      .toArray(),
  ])
  const online = checkouts
    .flatMap(({ payments }) => payments)
    .flatMap(({ recordedAt, amount, surcharge, repayments }): Movement[] => [
      { day: clinicClock(recordedAt).date, method: 'online', amount: amount - (surcharge ?? 0) },
      ...(repayments ?? []).map((back): Movement => ({
        day: clinicClock(back.at).date,
        method: back.method ?? 'online',
        amount: -back.amount,
      })),
    ])
  return [
    ...online.filter(({ day }) => first <= day && day <= last),
    ...atDesk.map(({ receivedOn, method, amountPaise }): Movement => ({
      day: receivedOn,
      method,
      amount: amountPaise,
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
