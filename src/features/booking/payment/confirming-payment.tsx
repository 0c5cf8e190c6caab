'use client'

import { LoaderCircle } from 'lucide-react'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import type { Remembered } from '@/domain/booking/booking-view'
import { pollDelay } from '@/domain/booking/polling'
import type { ClinicPhone } from '@/domain/clinic'
import { api } from '@/trpc/client'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'

/** A fresh page load, so that nothing of the form is in the page that the advertising tag sees. */
export const goToConfirmation = (reference?: string) =>
  location.assign(
    new URL(`/booking/success${reference ? `?ref=${reference}` : ''}`, location.origin),
  )

function leaveFor(outcome: Remembered) {
  if ('reference' in outcome) location.reload()
  else location.replace(new URL('/booking?payment=failed', location.origin))
}

function bringIntoView(panel: HTMLElement | null) {
  panel?.scrollIntoView({ block: 'center' })
}

interface ConfirmingPaymentProps {
  phone: ClinicPhone | null
  /** The form to ask about. Without it, the browser's cookie says which. */
  sessionId?: string
  onKnown?: (outcome: Remembered) => void
  /** Shown only while the bank is not known to have paid. */
  children?: ReactNode
}

/** Shown while the outcome is unknown. It asks until it knows, and never invites a payment. */
export function ConfirmingPayment({
  phone,
  sessionId,
  onKnown = leaveFor,
  children,
}: ConfirmingPaymentProps) {
  const [mayBeUnpaid, setMayBeUnpaid] = useState(false)
  const known = useEffectEvent(onKnown)
  useEffect(() => {
    const watch = new AbortController()
    let asked = 0
    let timer: ReturnType<typeof setTimeout> | undefined
    async function ask() {
      const answer = await api.booking.recall
        .mutate(sessionId ? { sessionId } : null)
        .catch(() => null)
      if (watch.signal.aborted) return
      if (answer && answer.kind !== 'confirming') {
        watch.abort()
        known(answer)
        return
      }
      if (answer?.kind === 'confirming') setMayBeUnpaid(!answer.debited)
      clearTimeout(timer)
      timer = setTimeout(() => void ask(), pollDelay(asked++))
    }
    void ask()
    // A patient who returns from a UPI app should not sit out a long wait.
    document.addEventListener(
      'visibilitychange',
      () => {
        if (!document.hidden) void ask()
      },
      watch,
    )
    return () => {
      watch.abort()
      clearTimeout(timer)
    }
  }, [sessionId])

  return (
    <div ref={bringIntoView} className="grid justify-items-center gap-4 py-10 text-center">
      <LoaderCircle aria-hidden size={40} className="animate-spin text-leaf" />
      <div role="status">
        <h2 className="text-title">We are confirming your payment</h2>
        <p className="mx-auto mt-3 max-w-md">
          Please do not pay again. This page updates by itself, usually within a minute. If you
          close it, your booking is still made when the payment arrives.
        </p>
      </div>
      <CallAndWhatsApp
        phone={phone}
        message="Hello, I paid for an appointment and it is still being confirmed."
      />
      {mayBeUnpaid && children}
    </div>
  )
}
