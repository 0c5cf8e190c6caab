'use client'

import { Link } from '@payloadcms/ui'
import { useState, type ReactNode } from 'react'
import { VoidButton } from '@/admin/money/void-button'
import { RefundButton } from '@/admin/money/fee-buttons'
import { billPath, describeBalance, type DeskBill } from '@/domain/money/bill-view'
import { describeDeskPayment } from '@/domain/money/desk-payment'
import { formatPaise } from '@/domain/money/paise'
import { SendBill } from './send-bill'
import { SettleForm } from './settle-form'

interface IssuedBillProps {
  bill: DeskBill
  /** Reads the bill again. A page needs none, since each action refreshes it. */
  onChange?: () => Promise<void>
  /** The first buttons. */
  children: ReactNode
}

function Voided({
  bill: { voidReason, replacedBy, leftWithVisit, forCourse, erased },
}: {
  bill: DeskBill
}) {
  return (
    <p className="desk-note">
      Voided because: <bdi>{voidReason}</bdi>
      <br />
      {replacedBy && (
        <Link href={billPath(replacedBy.id)} prefetch={false}>
          Replaced by bill {replacedBy.number}
        </Link>
      )}
      {forCourse &&
        !replacedBy &&
        !erased &&
        'Bill the course anew, or end it, on the patient’s page.'}
      {leftWithVisit > 0 &&
        `The ${formatPaise(leftWithVisit)} paid at the desk stays with the visit, and counts on its next bill unless you hand it back.`}
    </p>
  )
}

/** Where a bill stands, and all that staff can do with it. */
export function IssuedBill({ bill, onChange, children }: IssuedBillProps) {
  const { id, number, balancePaise, deskPaise, fees, payments, voidedOn } = bill
  const [sending, setSending] = useState(false)
  const changed = () => void onChange?.()
  // The desk hands back only what the desk took.
  const toSettle = bill.leftWithVisit ? -bill.leftWithVisit : Math.max(balancePaise, -deskPaise)
  return (
    <div className="issued-bill">
      <div
        className="issued-bill__state"
        data-settled={(!voidedOn && balancePaise === 0) || undefined}
      >
        <strong role="status">{describeBalance(balancePaise, !!voidedOn)}</strong>
        <span>
          Bill {number} for {formatPaise(bill.totalPaise)}
        </span>
      </div>
      {voidedOn && <Voided bill={bill} />}
      <div className="actions">
        {children}
        {((!voidedOn && !bill.erased) || bill.link) && (
          <button type="button" aria-expanded={sending} onClick={() => setSending(!sending)}>
            {voidedOn ? 'Its link' : 'Send'}
          </button>
        )}
        {!voidedOn && (
          <VoidButton
            of="bill"
            id={id}
            question={`Void bill ${number}? This cannot be undone, and moves no money.${bill.erased ? ' Its patient was erased, so it cannot be issued anew.' : ''} What was wrong?`}
            onDone={changed}
          >
            Void the bill
          </VoidButton>
        )}
      </div>
      {sending && <SendBill bill={bill} onChange={changed} />}
      {toSettle !== 0 && (
        <SettleForm
          key={`${payments.length} ${toSettle}`}
          paise={toSettle}
          {...{ bill, onChange }}
        />
      )}
      {fees.length > 0 && balancePaise + deskPaise < 0 && (
        <>
          <p>
            The online fee is more than this bill. You can refund all of it, and take the bill’s
            total at the desk.
          </p>
          <div className="actions">
            {fees.map(({ paymentId, amountPaise }) => (
              <RefundButton
                key={paymentId}
                paymentId={paymentId}
                amount={amountPaise}
                onDone={changed}
              />
            ))}
          </div>
        </>
      )}
      {fees.length + payments.length > 0 && (
        <ul className="desk-payments" aria-label="Payments">
          {fees.map(({ paymentId, amountPaise }) => (
            <li key={paymentId}>{formatPaise(amountPaise)} paid online</li>
          ))}
          {payments.map((payment) => (
            <li key={payment.id} className="actions">
              <span>{describeDeskPayment(payment)}</span>
              <VoidButton of="payment" id={payment.id} onDone={changed} />
            </li>
          ))}
        </ul>
      )}
    </div>
  )
}
