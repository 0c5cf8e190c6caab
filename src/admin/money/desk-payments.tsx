'use client'

import { usePayloadAPI } from '@payloadcms/ui'
import { useState } from 'react'
import * as z from 'zod/mini'
import { QuickForm } from '@/admin/appointments/quick-form'
import { Popup } from '@/admin/desk/popup'
import { describeDeskPayment, METHODS } from '@/domain/money/desk-payment'
import { formatPaise, parseRupees, sum } from '@/domain/money/paise'
import { MethodField } from './method-field'
import { postOnce } from './post-once'
import { useRequestId } from './use-request-id'
import { VoidButton } from './void-button'

const paymentList = z.object({
  docs: z.array(
    z.object({
      id: z.string(),
      amountPaise: z.number(),
      method: z.enum(METHODS),
      receivedOn: z.string(),
      voidReason: z.nullish(z.string()),
    }),
  ),
})

function EarlierPayments({ appointmentId, onDone }: { appointmentId: string; onDone: () => void }) {
  const [answer] = usePayloadAPI('/api/payments', {
    initialParams: {
      where: { appointment: { equals: appointmentId } },
      sort: 'createdAt',
      limit: 100,
    },
  })
  const payments = paymentList.safeParse(answer.data).data?.docs
  if (answer.isError) return <p className="mistake">Earlier payments could not be loaded.</p>
  if (!payments?.length) return null
  const standing = payments.filter(({ voidReason }) => !voidReason)
  return (
    <ul className="desk-payments" aria-label="Earlier payments">
      {payments.map((payment) => (
        <li key={payment.id} className="actions">
          {payment.voidReason ? (
            <span className="quiet">
              <s>{describeDeskPayment(payment)}</s> Voided: {payment.voidReason}
            </span>
          ) : (
            <>
              <span>{describeDeskPayment(payment)}</span>
              <VoidButton of="payment" id={payment.id} onDone={onDone} />
            </>
          )}
        </li>
      ))}
      <li>
        <strong>Paid so far: {formatPaise(sum(standing.map((each) => each.amountPaise)))}</strong>
      </li>
    </ul>
  )
}

interface PaymentsProps {
  appointmentId: string
  /** Opens the form to hand this much back. */
  handBack?: number
  /** The screen shows the online fee as not paid. */
  feeUnpaid?: boolean
}

function NewPayment({
  appointmentId,
  handBack,
  feeUnpaid,
  onDone,
}: PaymentsProps & { onDone: () => void }) {
  const requestId = useRequestId()
  const [returning, setReturning] = useState(!!handBack)
  async function save({ rupees, method }: Record<string, FormDataEntryValue>) {
    const paise = typeof rupees === 'string' ? parseRupees(rupees) : null
    if (!paise) throw new Error('Enter the amount in rupees, such as 1,200 or 499.50')
    const amountPaise = returning ? -paise : paise
    await postOnce('payments', {
      appointment: appointmentId,
      amountPaise,
      method,
      requestId,
      feeUnpaid,
    })
  }
  return (
    <QuickForm
      label={returning ? 'Record as handed back' : 'Add payment'}
      done={returning ? 'Recorded as handed back' : 'Payment recorded'}
      failed="Failed to record the payment"
      save={save}
      onDone={onDone}
    >
      <label>
        Amount (₹)
        <input
          name="rupees"
          inputMode="decimal"
          autoComplete="off"
          required
          defaultValue={handBack && handBack / 100}
        />
      </label>
      <MethodField />
      <label className="tick">
        <input
          type="checkbox"
          checked={returning}
          onChange={({ target }) => setReturning(target.checked)}
        />
        We are handing this back
      </label>
    </QuickForm>
  )
}

/** A visit's desk payments, and the form for one more. */
export const PaymentPanel = (props: PaymentsProps & { onDone: () => void }) => (
  <>
    <NewPayment {...props} />
    <EarlierPayments appointmentId={props.appointmentId} onDone={props.onDone} />
  </>
)

export function DeskPayments({ title, ...props }: PaymentsProps & { title: string }) {
  return (
    <Popup label={props.handBack ? 'Hand back' : 'Payment'} title={title}>
      {(close) => <PaymentPanel {...props} onDone={close} />}
    </Popup>
  )
}
