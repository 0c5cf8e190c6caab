import { useEffect, useEffectEvent, useState } from 'react'
import { pleasePay } from '@/content/fee-request'
import { freeChangeDeadline } from '@/domain/appointments/refund-rule'
import type { ManagedBooking } from '@/domain/booking/booking-view'
import { pollDelay } from '@/domain/booking/polling'
import type { ClinicView } from '@/domain/clinic'
import { clinicClock, formatSlot } from '@/domain/clinic-time'
import { formatPaise } from '@/domain/money/paise'
import { api, refusalOf } from '@/trpc/client'
import { trpc } from '@/trpc/react'
import { button } from '@/ui/controls/button'
import { Notice } from '@/ui/controls/notice'
import { notedPayment, notePayment } from './fee-outcome'
import { loadCheckout, openCheckout, PAYMENT_FAILED, SCRIPT_FAILED } from './razorpay-checkout'

const UNREACHABLE = 'We could not reach the clinic’s website. Nothing has been charged.'

interface PayProps {
  clinic: ClinicView
  token: string
  booking: ManagedBooking
  request: NonNullable<ManagedBooking['feeRequest']>
}

/** Pay, for a fee that the desk has asked for. It waits instead while a payment may be on its way. */
export function PayRequestedFee({ clinic, token, booking, request }: PayProps) {
  const { status } = trpc.useUtils().booking
  const [problem, setProblem] = useState(() =>
    notedPayment() === 'failed' ? PAYMENT_FAILED : null,
  )
  const [busy, setBusy] = useState(false)
  // Checkout has said so, even if our server has not heard.
  const [paid, setPaid] = useState(false)
  const debited = paid || request.progress === 'debited'
  const waiting = debited || (!busy && request.progress === 'attempting')

  const recall = () =>
    api.booking.recallFee.mutate({ token }).then(
      (read) => status.setData({ token }, read),
      (error: unknown) => refusalOf(error) && status.invalidate(),
    )
  const ask = useEffectEvent(recall)
  useEffect(() => {
    const watch = new AbortController()
    let timer: ReturnType<typeof setTimeout> | undefined
    async function poll(asked: number) {
      await ask()
      if (waiting && !watch.signal.aborted)
        timer = setTimeout(() => void poll(asked + 1), pollDelay(asked))
    }
    void poll(0)
    document.addEventListener('visibilitychange', () => document.hidden || void ask(), watch)
    return () => {
      watch.abort()
      clearTimeout(timer)
    }
  }, [waiting])

  async function takePayment() {
    const Razorpay = await loadCheckout(clinic.checkoutUrl)
    if (!Razorpay) {
      setProblem(SCRIPT_FAILED)
      return
    }
    const order = await api.booking.payFee.mutate({ token })
    if (!order) return
    const result = await openCheckout(Razorpay, {
      order,
      // The link does not reveal the patient's phone or address, so Checkout asks.
      details: { fullName: booking.fullName, email: '', phone: '' },
      clinicName: clinic.name,
      reference: booking.reference,
      onFailure: () => setProblem(PAYMENT_FAILED),
    })
    if (!('paid' in result)) return
    setPaid(true)
    const confirmed = await api.booking.confirm.mutate(result.paid).catch(() => null)
    if (confirmed) notePayment(confirmed.status === 'cancelled' ? 'late' : 'made')
  }

  async function pay() {
    setBusy(true)
    setProblem(null)
    notePayment(null)
    await takePayment().catch((error: unknown) =>
      setProblem(refusalOf(error)?.message ?? UNREACHABLE),
    )
    // Checkout can be closed after a UPI app has already paid.
    await recall()
    setBusy(false)
  }

  if (waiting) {
    return (
      <Notice role="status" className="print:hidden">
        <h2 className="text-xl">We are confirming your payment</h2>
        <p>
          Please do not pay again. Your time is kept meanwhile, and this page updates by itself.
        </p>
        {!debited && (
          <button type="button" onClick={() => void pay()} className="link justify-self-start">
            I did not finish paying
          </button>
        )}
      </Notice>
    )
  }
  return (
    <Notice role="group" aria-label="The fee" className="print:hidden">
      <p>{pleasePay(request)}</p>
      <p className="text-sm">
        {booking.changeable
          ? `It is refunded in full if you cancel by ${formatSlot(clinicClock(freeChangeDeadline(booking)))}.`
          : 'It is too close to the time for the fee to be refunded if you cancel.'}
      </p>
      {problem && (
        <p role="alert" className="rounded-lg bg-blush p-3 font-semibold">
          {problem}
        </p>
      )}
      <button type="button" disabled={busy} onClick={() => void pay()} className={button()}>
        {busy ? 'Processing' : `Pay ${formatPaise(request.amount)}`}
      </button>
    </Notice>
  )
}
