import { stringify } from 'csv-stringify/sync'
import { eachDay } from '@/domain/clinic-time'
import { METHOD_LABELS } from '@/domain/money/desk-payment'
import type { Range } from '@/domain/reports/range'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { StoredBill } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { CSV, type Columns } from '@/server/desk/export-columns'
import { kindOf, readMoney, type Money } from './read-money'

const numberOf = ({ number, voidedAt }: Pick<StoredBill, 'number' | 'voidedAt'>) =>
  voidedAt ? `${number} (voided)` : number

/** No patient and no service: a service's name can tell a condition. */
const MONEY: Columns<Money> = {
  Date: ({ day }) => day,
  Kind: kindOf,
  Method: ({ method }) => (method === 'online' ? 'Razorpay' : METHOD_LABELS[method]),
  'Amount (₹)': ({ amount }) => amount / 100,
  'Bill number': ({ bill }) => bill && numberOf(bill),
  'Booking reference': ({ visit, atDesk }) =>
    visit?.reference ?? (atDesk?.appointment ? atDesk.reference : null),
  'Razorpay payment id': ({ online }) => online?.entry.paymentId,
  'Razorpay order id': ({ online }) => online?.entry.orderId,
  'Razorpay refund or dispute id': ({ online }) => online?.refundId,
  'Razorpay’s charge, paid by the patient (₹)': ({ online, amount }) =>
    online?.entry.surcharge && amount > 0 ? online.entry.surcharge / 100 : null,
  'Taken by': ({ atDesk }) => atDesk?.takerName,
}

/** Unpaid and voided bills too, so that the numbers run without a gap. A voided one adds to no column. */
const BILLS: Columns<StoredBill> = {
  Date: ({ issuedOn }) => issuedOn,
  Kind: () => 'Bill',
  'Bill number': numberOf,
  'Billed, after discount (₹)': ({ voidedAt, totalPaise }) => (voidedAt ? null : totalPaise / 100),
  'Discount (₹)': ({ voidedAt, discountPaise }) => (voidedAt ? null : discountPaise / 100),
}

const HEADINGS = Object.keys({ ...MONEY, ...BILLS })

const rowsOf = <Row>(records: Row[], columns: Columns<Row>) =>
  records.map((record) => HEADINGS.map((heading) => columns[heading]?.(record)))

async function readDay(deps: Deps, day: string) {
  const [bills, money] = await Promise.all([
    deps.db.bills.find({ issuedOn: day }).sort({ number: 1 }).toArray(),
    readMoney(deps, { from: day, to: day }),
  ])
  return [...rowsOf(bills, BILLS), ...rowsOf(money, MONEY)]
}

/** A row for each bill, payment and refund. It reads a day at a time, as fast as the download is taken. */
export async function exportTakings(deps: Deps, actor: Actor, { from, to }: Range) {
  await recordAudit(deps, undefined, {
    ...{ actor, action: 'exported', subject: 'payments' },
    detail: `Takings from ${from} to ${to}`,
  })
  const [days, encoder] = [eachDay(from, to), new TextEncoder()]
  return new ReadableStream<Uint8Array>({
    start: (stream) => stream.enqueue(encoder.encode(stringify([HEADINGS], { ...CSV, bom: true }))),
    async pull(stream) {
      // A pull that adds nothing would not be followed by another.
      for (let day = days.shift(); day; day = days.shift()) {
        const rows = await readDay(deps, day)
        if (rows.length === 0) continue
        stream.enqueue(encoder.encode(stringify(rows, CSV)))
        return
      }
      stream.close()
    },
  })
}
