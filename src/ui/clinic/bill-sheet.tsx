import './bill-sheet.css'
import type { Photo } from '@/domain/catalogue/pictures'
import { formatListDay, formatLongDay } from '@/domain/clinic-time'
import { amountOf, subtotalOf } from '@/domain/money/bill'
import type { BillView } from '@/domain/money/bill-view'
import { METHOD_LABELS } from '@/domain/money/desk-payment'
import { rupeesInWords } from '@/domain/money/rupees-in-words'
import { Logo } from './logo'
import { UpiCode } from './upi-code'

const inLine = (parts: (string | null | false)[]) => parts.filter(Boolean).join(' · ')

/** Always with paise, so that a column lines up. */
const figure = (paise: number) =>
  `${paise < 0 ? '−' : ''}${(Math.abs(paise) / 100).toLocaleString('en-IN', { minimumFractionDigits: 2 })}`

/** A margin box cannot read the page's text, so the number is written into its rule. */
const pageFooter = (number: string) =>
  `@page bill { @bottom-right { content: "Bill ${number}, page " counter(page) " of " counter(pages); font: 8pt sans-serif } }`

/** What a patient who still owes can pay by UPI. */
export const upiRequestOf = ({ upiId, supplier, balancePaise, number }: BillView) =>
  upiId && balancePaise > 0
    ? { upiId, name: supplier.name, amountPaise: balancePaise, note: `Bill ${number}` }
    : null

function Letterhead({ supplier, logo }: Pick<BillView, 'supplier'> & { logo: Photo | null }) {
  const { doctor } = supplier
  return (
    <header>
      <Logo logo={logo} className="bill-sheet__logo" />
      <div>
        <h2>{supplier.name}</h2>
        {supplier.company && <p>A unit of {supplier.company}</p>}
        <p>{supplier.address}</p>
        <p>{inLine([supplier.phone, supplier.email])}</p>
        <p>{inLine(supplier.registrations)}</p>
      </div>
      {(doctor.name || doctor.registration) && (
        <div className="bill-sheet__doctor">
          <strong>{doctor.name}</strong>
          <p>{doctor.qualifications}</p>
          {doctor.registration && <p>Registration {doctor.registration}</p>}
        </div>
      )}
    </header>
  )
}

const Row = ({ label, amount, strong }: { label: string; amount: string; strong?: boolean }) => (
  <div className={strong ? 'bill-sheet__sum' : undefined}>
    <dt dir="auto">{label}</dt>
    <dd>{amount}</dd>
  </div>
)

function Account({ bill }: { bill: BillView }) {
  const { discountPaise, discountReason, fees, payments, balancePaise } = bill
  const dated = (label: string, day: string | null) =>
    day ? `${label}, ${formatListDay(day)}` : label
  return (
    <dl className="bill-sheet__account">
      {discountPaise > 0 && (
        <>
          <Row label="Subtotal" amount={figure(subtotalOf(bill.lines))} />
          <Row label={`Discount: ${discountReason ?? ''}`} amount={figure(-discountPaise)} />
        </>
      )}
      <Row strong label="Total" amount={`₹${figure(bill.totalPaise)}`} />
      {fees.map(({ paymentId, receivedOn, amountPaise }) => (
        <Row
          key={paymentId}
          label={dated('Paid online', receivedOn)}
          amount={figure(-amountPaise)}
        />
      ))}
      {payments.map(({ amountPaise, method, receivedOn }, index) => (
        <Row
          key={index}
          label={dated(
            `${METHOD_LABELS[method]}${amountPaise < 0 ? ' handed back' : ''}`,
            receivedOn,
          )}
          amount={figure(-amountPaise)}
        />
      ))}
      {(!bill.voidedOn || balancePaise < 0) && (
        <Row
          strong
          label={balancePaise < 0 ? 'Owed to the patient' : 'Balance due'}
          amount={`₹${figure(Math.abs(balancePaise))}`}
        />
      )}
    </dl>
  )
}

/** A bill of supply, for the screen, A4 and A5. */
export function BillSheet({ bill, logo }: { bill: BillView; logo: Photo | null }) {
  const { number, visit, voidedOn, replaces, fees, supplier } = bill
  const upi = upiRequestOf(bill)
  return (
    <article className="bill-sheet" aria-label={`Bill ${number}`}>
      <Letterhead supplier={supplier} logo={logo} />
      <h3>Bill of supply</h3>
      {voidedOn && (
        <p className="bill-sheet__void">
          Voided on {formatLongDay(voidedOn)}. This bill is not valid.
        </p>
      )}
      <div className="bill-sheet__facts">
        <dl>
          <dt>Patient</dt>
          <dd>
            <strong>
              <bdi>{bill.patientName}</bdi>
            </strong>
          </dd>
          <dt>Patient no.</dt>
          <dd>{bill.patientNumber}</dd>
          {visit && (
            <>
              <dt>Visit</dt>
              <dd>{inLine([formatListDay(visit.date), visit.reference])}</dd>
            </>
          )}
        </dl>
        <dl>
          <dt>Bill no.</dt>
          <dd>
            <strong>{number}</strong>
          </dd>
          <dt>Date</dt>
          <dd>{formatListDay(bill.issuedOn)}</dd>
          {replaces && (
            <>
              <dt>Replaces</dt>
              <dd>{replaces}</dd>
            </>
          )}
        </dl>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">Particulars</th>
            <th scope="col">Qty</th>
            <th scope="col">Rate (₹)</th>
            <th scope="col">Amount (₹)</th>
          </tr>
        </thead>
        <tbody>
          {bill.lines.map((line, index) => (
            <tr key={index}>
              <td>
                <bdi>{line.label}</bdi>
              </td>
              <td>{line.quantity}</td>
              <td>{figure(line.unitPaise)}</td>
              <td>{figure(amountOf(line))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="bill-sheet__close">
        <Account bill={bill} />
        <div className="bill-sheet__notes">
          <p>
            <span>Total in words</span> {rupeesInWords(bill.totalPaise)}
          </p>
          {fees.map(({ paymentId }) => (
            <p key={paymentId}>
              <span>Online payment id</span> {paymentId}
            </p>
          ))}
          {upi && (
            <figure>
              <UpiCode {...upi} size={132} />
              <figcaption>
                Scan to pay the balance to {upi.upiId}. If you have paid, do not pay again: it shows
                once the clinic has recorded it.
              </figcaption>
            </figure>
          )}
        </div>
      </div>
      <style>{pageFooter(number)}</style>
      <footer>
        <p>No tax is charged on this bill.</p>
        <div>
          <p>For {supplier.company ?? supplier.name}</p>
          <p>Authorised signatory</p>
        </div>
      </footer>
    </article>
  )
}
