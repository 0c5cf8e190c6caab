import { stringify } from 'csv-stringify/sync'
import { eachDay } from '@/domain/clinic-time'
import { METHOD_LABELS } from '@/domain/money/desk-payment'
import type { Range } from '@/domain/reports/range'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { Deps } from '@/server/deps'
import { CSV, type Columns } from '@/server/desk/export-columns'
import { kindOf, readMoney, type Money } from './read-money'

/** No patient and no service: a service's name can tell a condition. */
const COLUMNS: Columns<Money> = {
  Date: ({ day }) => day,
  Kind: kindOf,
  Method: ({ method }) => (method === 'online' ? 'Razorpay' : METHOD_LABELS[method]),
  'Amount (₹)': ({ amount }) => amount / 100,
  'Bill number': ({ bill }) => bill && `${bill.number}${bill.voidedAt ? ' (voided)' : ''}`,
  'Booking reference': ({ visit, atDesk }) =>
    visit?.reference ?? (atDesk?.appointment ? atDesk.reference : null),
  'Razorpay payment id': ({ online }) => online?.entry.paymentId,
  'Razorpay order id': ({ online }) => online?.entry.orderId,
  'Razorpay refund or dispute id': ({ online }) => online?.refundId,
  'Razorpay’s charge, paid by the patient (₹)': ({ online, amount }) =>
    online?.entry.surcharge && amount > 0 ? online.entry.surcharge / 100 : null,
  'Taken by': ({ atDesk }) => atDesk?.takerName,
}

/** A row for each payment and refund. It reads a day at a time, as fast as the download is taken. */
export async function exportTakings(deps: Deps, actor: Actor, { from, to }: Range) {
  await recordAudit(deps, undefined, {
    ...{ actor, action: 'exported', subject: 'payments' },
    detail: `Takings from ${from} to ${to}`,
  })
  const [days, cells, encoder] = [eachDay(from, to), Object.values(COLUMNS), new TextEncoder()]
  return new ReadableStream<Uint8Array>({
    start: (stream) =>
      stream.enqueue(encoder.encode(stringify([Object.keys(COLUMNS)], { ...CSV, bom: true }))),
    async pull(stream) {
      // A pull that adds nothing would not be followed by another.
      for (let day = days.shift(); day; day = days.shift()) {
        const money = await readMoney(deps, { from: day, to: day })
        const rows = money.map((each) => cells.map((cell) => cell(each)))
        if (rows.length === 0) continue
        stream.enqueue(encoder.encode(stringify(rows, CSV)))
        return
      }
      stream.close()
    },
  })
}
