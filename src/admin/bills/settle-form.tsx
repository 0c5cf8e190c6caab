import { useState } from 'react'
import { postOnce } from '@/admin/money/post-once'
import { useRequestId } from '@/admin/money/use-request-id'
import { useAction } from '@/admin/use-action'
import { readTenders, type Tender } from '@/domain/money/bill-form'
import type { DeskBill } from '@/domain/money/bill-view'
import { describeTaken, TenderFields } from './tender-fields'

interface SettleFormProps {
  bill: DeskBill
  /** Below zero to hand back. */
  paise: number
  onChange?: () => Promise<void>
}

/** Takes what is due on a bill, or hands back what was paid over. */
export function SettleForm({ bill, paise, onChange }: SettleFormProps) {
  const [tender, setTender] = useState<Tender>({ method: 'cash', amount: null })
  const requestId = useRequestId()
  const { busy, run } = useAction()
  const returning = paise < 0
  const { amounts, payments, takenPaise, problem } = readTenders([tender], Math.abs(paise))
  const payee = { name: bill.supplier.name, upiId: bill.upiId, note: `Bill ${bill.number}` }
  // A voided bill's money may have stayed with its visit.
  const paidFor = bill.leftWithVisit ? { appointment: bill.appointment } : { bill: bill.id }

  const record = () =>
    run(
      () =>
        postOnce('payments', {
          ...{ ...paidFor, requestId, method: tender.method },
          feeUnpaid: !returning && bill.fees.length === 0,
          amountPaise: returning ? -takenPaise : takenPaise,
        }).finally(() => onChange?.()),
      returning ? 'Recorded as handed back' : 'Payment recorded',
      'Failed to record the payment',
    )
  return (
    <div className="quick-form bill-form">
      <TenderFields
        {...{ tender, paise: amounts[0], payee: returning ? undefined : payee }}
        onChange={setTender}
      />
      {problem && (
        <p className="mistake" role="alert">
          {returning && takenPaise > 0 ? 'That is more than there is to hand back.' : problem}
        </p>
      )}
      <div className="actions">
        <button
          type="button"
          className="main bill-main"
          disabled={busy || !!problem || !takenPaise}
          // A double click's second half can land on the fresh form for the rest of the balance.
          onClick={({ detail }) => detail < 2 && void record()}
        >
          Record {describeTaken(payments)} as {returning ? 'handed back' : 'paid'}
        </button>
      </div>
    </div>
  )
}
