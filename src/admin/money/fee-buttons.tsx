'use client'

import { ActionButton } from '@/admin/action-button'
import { QuickForm } from '@/admin/appointments/quick-form'
import { Popup } from '@/admin/desk/popup'
import { callRest } from '@/admin/use-action'
import { choicesFor, type Decision } from '@/domain/money/fee-decision'
import { formatPaise } from '@/domain/money/paise'
import type { Checkout } from '@/payload-types'
import { MethodField } from './method-field'

interface Fee {
  paymentId: string
  amount: number
}

const PATH = 'checkouts/decide'
const decide = (paymentId: string, choice: Decision) => [
  { method: 'POST', path: PATH, data: { paymentId, choice } },
]

export const RefundButton = ({ paymentId, amount, onDone }: Fee & { onDone?: () => void }) => (
  <ActionButton
    calls={decide(paymentId, 'refund')}
    ask={`Refund ${formatPaise(amount)} through Razorpay? This cannot be undone.`}
    done="The refund is queued. It stays under Needs attention until Razorpay accepts it."
    onDone={onDone}
  >
    Refund {formatPaise(amount)}
  </ActionButton>
)

const RepaidButton = ({ paymentId, amount }: Fee) => (
  <Popup label="We have repaid it ourselves" title={`${formatPaise(amount)} repaid by the clinic`}>
    {(close) => (
      <QuickForm
        label="Record as repaid"
        done="Recorded as repaid"
        failed="Failed to record it"
        save={({ method }) => callRest('POST', PATH, { paymentId, choice: 'repaid', method })}
        onDone={close}
      >
        <MethodField />
      </QuickForm>
    )}
  </Popup>
)

export const FeeButtons = ({ choices, ...fee }: Fee & { choices: Decision[] }) => (
  <>
    {choices.includes('repaid') && <RepaidButton {...fee} />}
    {choices.includes('refund') && <RefundButton {...fee} />}
    {choices.includes('keep') && (
      <ActionButton calls={decide(fee.paymentId, 'keep')} done="The payment is kept">
        Keep
      </ActionButton>
    )}
    {choices.includes('noted') && (
      <ActionButton calls={decide(fee.paymentId, 'noted')} done="Dismissed">
        Dismiss
      </ActionButton>
    )}
    {choices.includes('stop') && (
      <ActionButton
        calls={decide(fee.paymentId, 'stop')}
        done="Razorpay will not be asked to refund it again"
      >
        Stop trying, to repay it ourselves
      </ActionButton>
    )}
  </>
)

/** In the ledger, where a kept fee can be refunded even after its visit is deleted. */
export const LedgerActionsCell = ({ rowData }: { rowData?: Checkout }) => (
  <div className="actions">
    {rowData?.payments?.map((entry) => (
      <FeeButtons
        key={entry.paymentId}
        paymentId={entry.paymentId}
        amount={entry.amount - (entry.refundedAmount ?? 0)}
        choices={choicesFor(entry)}
      />
    ))}
  </div>
)
