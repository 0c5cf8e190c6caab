'use client'

import { LoaderCircle } from 'lucide-react'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import type { ClinicPhone } from '@/domain/clinic'
import { api } from '@/trpc/client'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'

const POLL_MS = 2500

/** A fresh page load, so that nothing of the form is in the page that the advertising tag sees. */
export const goToConfirmation = () => location.assign(new URL('/booking/success', location.origin))

const backToForm = () => location.replace(new URL('/booking?payment=failed', location.origin))

function bringIntoView(panel: HTMLElement | null) {
  panel?.scrollIntoView({ block: 'center' })
}

interface ConfirmingPaymentProps {
  phone: ClinicPhone | null
  /** Razorpay says that nothing was paid after all. */
  onUnpaid?: () => void
  /** Shown only while the bank is not known to have paid. */
  children?: ReactNode
}

/** Shown while the outcome is unknown. It asks until it knows, and never invites a payment. */
export function ConfirmingPayment({
  phone,
  onUnpaid = backToForm,
  children,
}: ConfirmingPaymentProps) {
  const [mayBeUnpaid, setMayBeUnpaid] = useState(false)
  const unpaid = useEffectEvent(onUnpaid)
  useEffect(() => {
    const watch = new AbortController()
    async function ask() {
      const answer = await api.booking.recall.mutate().catch(() => null)
      if (watch.signal.aborted) return
      const kind = answer?.kind ?? 'confirming'
      if (answer?.kind === 'confirming') setMayBeUnpaid(!answer.debited)
      if (kind === 'confirming') setTimeout(() => void ask(), POLL_MS)
      else if (kind === 'unpaid') unpaid()
      else goToConfirmation()
    }
    void ask()
    return () => watch.abort()
  }, [])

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
