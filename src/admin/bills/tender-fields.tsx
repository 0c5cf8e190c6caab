import { asTyped, type Tender } from '@/domain/money/bill-form'
import { METHOD_LABELS, METHODS, type Method } from '@/domain/money/desk-payment'
import { formatPaise } from '@/domain/money/paise'
import type { UpiRequest } from '@/domain/money/upi'
import { UpiCode } from '@/ui/clinic/upi-code'

/** '₹500 in cash and ₹700 by UPI' */
export const describeTaken = (payments: { method: Method; amountPaise: number }[]) =>
  payments
    .map(({ method, amountPaise }) => {
      const how = { cash: 'in cash', upi: 'by UPI', card: 'by card' }[method]
      return `${formatPaise(amountPaise)} ${how}`
    })
    .join(' and ')

interface TenderFieldsProps {
  tender: Tender
  paise: number | null | undefined
  /** Left out when money goes back. */
  payee?: Pick<UpiRequest, 'name' | 'note'> & { upiId: string | null }
  onChange: (tender: Tender) => void
}

/** One method and its amount. */
export function TenderFields({ tender, paise, payee, onChange }: TenderFieldsProps) {
  return (
    <div className="bill-tender">
      <div className="actions" role="group" aria-label="Method">
        {METHODS.map((method) => (
          <button
            key={method}
            type="button"
            aria-pressed={method === tender.method}
            onClick={() => onChange({ ...tender, method })}
          >
            {METHOD_LABELS[method]}
          </button>
        ))}
      </div>
      <input
        aria-label="Amount (₹)"
        inputMode="decimal"
        value={tender.amount ?? asTyped(paise ?? 0)}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange({ ...tender, amount: target.value })}
      />
      {tender.method === 'upi' && payee?.upiId && !!paise && (
        <figure>
          <UpiCode {...payee} upiId={payee.upiId} amountPaise={paise} size={168} />
          <figcaption>
            <strong>{formatPaise(paise)}</strong> to {payee.upiId}
            <span className="quiet">Record it only once you see it in the clinic’s account.</span>
          </figcaption>
        </figure>
      )}
    </div>
  )
}
