import { Link } from '@payloadcms/ui'
import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'
import { ActionButton } from '@/admin/action-button'
import { Group } from '@/admin/desk/attention-parts'
import { PatientLink } from '@/admin/patients/patient-link'
import { formatListDay } from '@/domain/clinic-time'
import { billPath, describeBalance } from '@/domain/money/bill-view'
import { formatPaise, sum } from '@/domain/money/paise'
import { handlesMoney } from '@/domain/staff/roles'
import type { Bill } from '@/payload-types'
import { depsFor, type Deps } from '@/server/deps'
import { hasBills, readBillRows, readDues, type BillRow } from '@/server/money/bills/read-dues'
import { isErased } from '@/server/patients/is-erased'
import { BillButton } from './bill-panel'

interface RowProps {
  bill: BillRow
  named?: boolean
  children?: ReactNode
}

const Row = ({ bill, named, children }: RowProps) => (
  <article
    className="desk-row"
    aria-label={`Bill ${bill.number}`}
    data-status={bill.balancePaise ? undefined : bill.voided ? 'cancelled' : 'confirmed'}
  >
    <p>
      <strong>{describeBalance(bill.balancePaise, bill.voided)}</strong> ·{' '}
      {named && (
        <>
          <PatientLink id={bill.patient}>
            <bdi>{bill.patientName}</bdi>
          </PatientLink>{' '}
          ·{' '}
        </>
      )}
      Bill {bill.number} of {formatListDay(bill.issuedOn)}, for {formatPaise(bill.totalPaise)}
      {bill.undecided && ' · Its visit was cancelled'}
    </p>
    <div className="actions">
      {children}
      <Link href={billPath(bill.id)} prefetch={false}>
        {bill.balancePaise > 0 ? 'Open, to take payment' : 'Open'}
      </Link>
    </div>
  </article>
)

export async function Dues({ deps }: { deps: Deps }) {
  const { count, totalPaise, rows } = await readDues(deps)
  return (
    <section className="desk-section">
      <div className="desk-bar">
        <h2>
          {count > 0
            ? `${formatPaise(totalPaise)} due on ${count} ${count === 1 ? 'bill' : 'bills'}`
            : 'Nothing is due'}
        </h2>
        <div className="actions">
          <Link href="/admin/collections/bills" prefetch={false}>
            All bills
          </Link>
        </div>
      </div>
      {rows.map((bill) => (
        <Row key={bill.id} bill={bill} named>
          {bill.phone && <a href={`tel:${bill.phone}`}>Call</a>}
        </Row>
      ))}
      {rows.length < count && (
        <Link href="/admin/collections/bills?where[or][0][and][0][balancePaise][greater_than]=0">
          These are the oldest {rows.length}. See them all
        </Link>
      )}
    </section>
  )
}

export const BillAttention = (attention: Record<'overpaidBills' | 'cancelledBills', BillRow[]>) => (
  <>
    <Group
      title="Billed, then cancelled"
      advice="Open the bill and void it, and its money can then be handed back. Or let it stand."
      rows={attention.cancelledBills.map((bill) => (
        <Row key={bill.id} bill={bill} named>
          <ActionButton
            calls={[{ method: 'POST', path: 'bills/keep', data: { id: bill.id } }]}
            done="The bill stands"
          >
            Let it stand
          </ActionButton>
        </Row>
      ))}
    />
    <Group
      title="Paid more than the bill"
      advice="Open the bill, and hand the money back. A voided one can be issued anew instead."
      rows={attention.overpaidBills.map((bill) => (
        <Row key={bill.id} bill={bill} named />
      ))}
    />
  </>
)

/** On a patient's page. Any staff member can ask Payload to render it, so the role is checked here. */
export async function PatientBills({ id, req }: { id?: string; req: PayloadRequest }) {
  const deps = depsFor(req.payload)
  if (!id || !ObjectId.isValid(id) || !handlesMoney(req.user) || !(await hasBills(deps)))
    return null
  const bills = (await readBillRows(deps, { patient: new ObjectId(id) })).reverse()
  const erased = await isErased(deps, new ObjectId(id))
  if (erased && bills.length === 0) return null
  const settled = bills.filter(({ balancePaise }) => balancePaise === 0)
  const due = sum(bills.map(({ balancePaise }) => Math.max(0, balancePaise)))
  const row = (bill: BillRow) => <Row key={bill.id} bill={bill} />
  return (
    <section className="desk-section patient-panel" aria-label="Bills">
      <h3>Bills{due > 0 && `: ${formatPaise(due)} due`}</h3>
      {bills.filter((bill) => !settled.includes(bill)).map(row)}
      {settled.length > 0 && (
        <details>
          <summary>{settled.length} paid or voided</summary>
          {settled.map(row)}
        </details>
      )}
      {!erased && (
        <div className="actions">
          <BillButton about={{ patient: id }} label="New bill, with no visit" title="New bill" />
        </div>
      )}
    </section>
  )
}

export const BalanceCell = ({ rowData }: { rowData?: Bill }) =>
  rowData && describeBalance(rowData.balancePaise, !!rowData.voidedAt)
