import { useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { toast } from 'sonner'
import type { AbandonmentReason, BookingDetails, BookingForm } from '@/domain/booking/booking-form'
import { isSameSeat, type Remembered } from '@/domain/booking/booking-view'
import { formatPaise } from '@/domain/money/paise'
import type { Slot } from '@/domain/schedule/timetable'
import { api, refusalOf } from '@/trpc/client'
import { trpc } from '@/trpc/react'
import type { BookingSetup } from '@/features/booking/booking-setup'
import { loadCheckout, openCheckout, PAYMENT_FAILED, SCRIPT_FAILED } from './razorpay-checkout'
import { readArrival } from './read-arrival'

const NO_ANSWER =
  'We could not reach the clinic’s website. Please try again: it will not book twice.'

/** Stays on the page after its toast has gone, with a way forward. */
export interface Setback {
  message: string
  nearest?: Slot[]
}

/** What the patient agrees to in the payment dialog. */
export interface Summary {
  details: BookingDetails
  feePaise: number
  freeChangeHours: number
  /** Unknown if the server could not be asked. */
  minutes?: number
}

/** What the form gives way to: its confirmation, the wait for a payment, or what the server recalls. */
export type Outcome = 'booked' | 'confirming' | Remembered

interface PaymentOptions {
  setup: BookingSetup
  sessionId: string
  onInvalid: (message: string, field: string) => void
  onSetback: (setback: Setback | null) => void
  /** Money has moved, or may have, for these details or for others. */
  onOutcome: (outcome: Outcome, details: BookingDetails) => void
  /** The form's id is used up. Gives a new one, and keeps what was typed. */
  onSpent: (earlier: Remembered) => string
}

/** The way from valid details through the payment dialog and Checkout, and each way back. */
export function usePayment({
  setup,
  sessionId,
  onInvalid,
  onSetback,
  onOutcome,
  onSpent,
}: PaymentOptions) {
  const [summary, setSummary] = useState<Summary | null>(null)
  const [busy, setBusy] = useState(false)
  const [tab] = useState(() => crypto.randomUUID())
  const utils = trpc.useUtils()
  // Safe to repeat, and worth sending once a lost connection is back.
  const abandoning = trpc.booking.abandon.useMutation({
    retry: (failures, error) => failures < 1 && !refusalOf(error),
    networkMode: 'online',
  })
  const lastAbandon = useRef<Promise<unknown>>(Promise.resolve())

  function abandon(form: BookingForm, reason: AbandonmentReason, press?: number) {
    lastAbandon.current = abandoning.mutateAsync({ ...form, reason, press }).catch(() => undefined)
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
      else setSummary({ details, feePaise: setup.feePaise, freeChangeHours: setup.freeChangeHours })
    }
    setBusy(false)
  }

  function leave(reason: 'modal_closed' | 'user_cancelled') {
    if (summary) abandon({ ...summary.details, sessionId }, reason)
    setSummary(null)
  }

  /** Shows the outcome if the form has one after all, and says whether it had. */
  async function showIfPaid(form: BookingForm) {
    const outcome = await api.booking.recall.mutate({ sessionId: form.sessionId }).catch(() => null)
    if (!outcome || outcome.kind === 'unpaid' || outcome.kind === 'nothing') return false
    onOutcome(outcome, form)
    return true
  }

  async function explainFailedStart(form: BookingForm, feePaise: number, error: unknown) {
    const refusal = refusalOf(error)
    if (!refusal || refusal.code === 'INTERNAL_SERVER_ERROR') {
      // With no fee the press itself books, and only its answer may have been lost.
      if (feePaise === 0 && (await showIfPaid(form))) return
      const unanswered = !refusal && error instanceof Error && error.name === 'TRPCClientError'
      abandon(form, unanswered ? 'network_error' : 'technical_error')
      setback(feePaise > 0 ? PAYMENT_FAILED : NO_ANSWER)
    } else if (refusal.field && !refusal.nearest) {
      onInvalid(refusal.message, refusal.field)
    } else {
      setback(refusal.message, refusal.nearest)
    }
    void utils.availability.invalidate()
  }

  /** Gives the fee to agree to, if it is no longer the one that the dialog showed. */
  async function takePayment(form: BookingForm, feePaise: number): Promise<number | undefined> {
    const Razorpay = feePaise > 0 ? await loadCheckout(setup.checkoutUrl) : null
    if (feePaise > 0 && !Razorpay) {
      abandon(form, 'network_error')
      setback(SCRIPT_FAILED)
      return
    }
    // An earlier Cancel that arrived after this press would free its seat.
    await abandonSent(1000)
    const order = await api.booking.start.mutate({ ...form, tab, origin: readArrival() })
    if (order.spent) {
      // Another tab has used this form. The patient must know of its payment before making another.
      const earlier = await api.booking.recall.mutate({ sessionId: form.sessionId })
      const isFurtherVisit =
        earlier.kind === 'nothing' || (earlier.kind === 'booked' && !isSameSeat(earlier, form))
      if (isFurtherVisit) return press({ ...form, sessionId: onSpent(earlier) }, feePaise)
      onOutcome(earlier, form)
      return
    }
    if (order.status !== 'unpaid') {
      onOutcome(order.status === 'confirming' ? 'confirming' : 'booked', form)
      return
    }
    if (!Razorpay || order.amount !== feePaise) return order.amount

    // A modal dialog would make Checkout's own window inert.
    flushSync(() => setSummary(null))
    const onFailure = () => {
      abandon(form, 'payment_failed', order.press)
      onSetback({ message: PAYMENT_FAILED })
    }
    const result = await openCheckout(Razorpay, {
      order,
      details: form,
      clinicName: setup.name,
      tab,
      onFailure,
    })
    if ('paid' in result) {
      onSetback(null)
      const confirmed = await api.booking.confirm.mutate(result.paid).catch(() => null)
      onOutcome(
        confirmed?.status === 'confirmed' || confirmed?.status === 'pending'
          ? 'booked'
          : 'confirming',
        form,
      )
      return
    }

    // Checkout can be closed after a UPI app has already paid.
    abandon(form, result.closed, order.press)
    await abandonSent(5000)
    await showIfPaid(form)
  }

  const press = (form: BookingForm, feePaise: number) =>
    takePayment(form, feePaise).catch(async (error: unknown) => {
      await explainFailedStart(form, feePaise, error)
      return undefined
    })

  async function pay() {
    if (!summary || busy) return
    setBusy(true)
    onSetback(null)
    const newFee = await press({ ...summary.details, sessionId }, summary.feePaise)
    if (newFee) toast.info(`The fee is now ${formatPaise(newFee)}. Nothing has been charged yet.`)
    setSummary(newFee ? { ...summary, feePaise: newFee } : null)
    setBusy(false)
  }

  return { summary, busy, review, leave, pay }
}
