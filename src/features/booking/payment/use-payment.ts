import { useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { toast } from 'sonner'
import type { AbandonmentReason, BookingDetails } from '@/domain/booking/booking-form'
import type { Slot } from '@/domain/schedule/timetable'
import { api, refusalOf } from '@/trpc/client'
import { trpc } from '@/trpc/react'
import type { BookingSetup } from '@/features/booking/booking-setup'
import { loadCheckout, openCheckout } from './razorpay-checkout'

export const PAYMENT_FAILED = 'Payment failed. Please try again.'
const SCRIPT_FAILED = 'Payment gateway failed to load. Please try again.'

/** Stays on the page after its toast has gone, with a way forward. */
export interface Setback {
  message: string
  nearest?: Slot[]
}

interface PaymentOptions {
  setup: BookingSetup
  sessionId: string
  onInvalid: (message: string, field: string) => void
  onSetback: (setback: Setback | null) => void
  /** Money has moved, or may have: the form must give way to the outcome. */
  onOutcome: (settled: boolean) => void
}

/** The way from valid details through the payment dialog and Checkout, and each way back. */
export function usePayment({ setup, sessionId, onInvalid, onSetback, onOutcome }: PaymentOptions) {
  const [summary, setSummary] = useState<{ details: BookingDetails; feePaise: number } | null>(null)
  const [busy, setBusy] = useState(false)
  const utils = trpc.useUtils()
  // Safe to repeat, and worth sending once a lost connection is back.
  const abandoning = trpc.booking.abandon.useMutation({
    retry: (failures, error) => failures < 1 && !refusalOf(error),
    networkMode: 'online',
  })
  const lastAbandon = useRef<Promise<unknown>>(Promise.resolve())

  function abandon(details: BookingDetails, reason: AbandonmentReason, press?: number) {
    lastAbandon.current = abandoning
      .mutateAsync({ ...details, sessionId, reason, press })
      .catch(() => undefined)
  }
  const abandonSent = (patience: number) =>
    Promise.race([lastAbandon.current, new Promise((done) => setTimeout(done, patience))])

  function setback(message: string, nearest?: Slot[]) {
    toast.error(message)
    onSetback({ message, nearest })
  }

  async function review(details: BookingDetails) {
    setBusy(true)
    try {
      setSummary(await api.booking.check.mutate(details))
    } catch (error) {
      const refusal = refusalOf(error)
      if (refusal?.field) onInvalid(refusal.message, refusal.field)
      else setSummary({ details, feePaise: setup.feePaise })
    }
    setBusy(false)
  }

  function leave(reason: 'modal_closed' | 'user_cancelled') {
    if (summary) abandon(summary.details, reason)
    setSummary(null)
  }

  function explainFailedStart(details: BookingDetails, error: unknown) {
    const refusal = refusalOf(error)
    if (!refusal || refusal.code === 'INTERNAL_SERVER_ERROR') {
      const unanswered = !refusal && error instanceof Error && error.name === 'TRPCClientError'
      abandon(details, unanswered ? 'network_error' : 'technical_error')
      setback(PAYMENT_FAILED)
    } else if (refusal.field && !refusal.nearest) {
      onInvalid(refusal.message, refusal.field)
    } else {
      setback(refusal.message, refusal.nearest)
    }
    void utils.availability.invalidate()
  }

  async function takePayment(details: BookingDetails) {
    const Razorpay = await loadCheckout(setup.checkoutUrl)
    if (!Razorpay) {
      abandon(details, 'network_error')
      setback(SCRIPT_FAILED)
      return
    }
    // An earlier Cancel that arrived after this press would free its seat.
    await abandonSent(1000)
    const order = await api.booking.start.mutate({ ...details, sessionId })
    if (order.status !== 'unpaid') {
      onOutcome(order.status !== 'confirming')
      return
    }

    // A modal dialog would make Checkout's own window inert.
    flushSync(() => setSummary(null))
    const onFailure = () => {
      abandon(details, 'payment_failed', order.press)
      onSetback({ message: PAYMENT_FAILED })
    }
    const result = await openCheckout(Razorpay, {
      order,
      details,
      clinicName: setup.name,
      onFailure,
    })
    if ('paid' in result) {
      const confirmed = await api.booking.confirm.mutate(result.paid).catch(() => null)
      onOutcome(!!confirmed && confirmed.status !== 'confirming' && confirmed.status !== 'unpaid')
      return
    }

    // Checkout can be closed after a UPI app has already paid.
    abandon(details, result.closed, order.press)
    await abandonSent(5000)
    const { kind } = await api.booking.recall.mutate().catch(() => ({ kind: 'unpaid' }))
    if (kind === 'paid' || kind === 'confirming') onOutcome(kind === 'paid')
  }

  async function pay() {
    if (!summary || busy) return
    setBusy(true)
    onSetback(null)
    await takePayment(summary.details).catch((error: unknown) =>
      explainFailedStart(summary.details, error),
    )
    setSummary(null)
    setBusy(false)
  }

  return { summary, busy, review, leave, pay }
}
