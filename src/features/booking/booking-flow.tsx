'use client'

import { useEffect, useState } from 'react'
import type { BookingPreset } from '@/content/catalogue/booking-preset'
import type { WindowDay } from '@/domain/schedule/availability'
import type { Remembered } from '@/domain/booking/booking-view'
import { api } from '@/trpc/client'
import { TrpcProvider } from '@/trpc/react'
import { Toaster } from '@/ui/controls/toaster'
import { BookingForm } from './form/booking-form'
import type { BookingSetup } from './booking-setup'
import { ConfirmingPayment, goToConfirmation } from './payment/confirming-payment'
import { newDraft } from './form/draft'
import { RememberedNotice } from './form/remembered-notice'
import { PAYMENT_FAILED } from './payment/use-payment'

export interface BookingFlowProps {
  setup: BookingSetup
  services: readonly string[]
  preset: BookingPreset
  remembered: Remembered
  firstDays?: WindowDay[]
  /** Checkout sent the patient back without a payment. */
  paymentFailed?: boolean
}

function begin(remembered: Remembered, preset: BookingPreset) {
  const resumed = 'form' in remembered ? remembered.form : null
  return {
    remembered,
    sessionId: resumed?.sessionId ?? crypto.randomUUID(),
    draft: newDraft(resumed ?? preset),
  }
}

/** One form from its first field to its outcome, beginning where this browser left off. */
export function BookingFlow({
  setup,
  services,
  preset,
  remembered,
  firstDays,
  paymentFailed,
}: BookingFlowProps) {
  const [form, setForm] = useState(() => begin(remembered, preset))
  const [stage, setStage] = useState<'form' | 'failed' | 'confirming' | 'leaving'>(
    remembered.kind === 'confirming'
      ? 'confirming'
      : paymentFailed && remembered.kind === 'unpaid'
        ? 'failed'
        : 'form',
  )

  useEffect(() => {
    // A page that Back restores from memory would not know of a payment made since.
    const reloadIfRestored = ({ persisted }: PageTransitionEvent) => {
      if (persisted) location.reload()
    }
    addEventListener('pageshow', reloadIfRestored)
    return () => removeEventListener('pageshow', reloadIfRestored)
  }, [])

  function startAfresh() {
    if ('form' in form.remembered)
      api.booking.abandon
        .mutate({ ...form.remembered.form, reason: 'user_cancelled' })
        .catch(() => undefined)
    api.booking.forget.mutate().catch(() => undefined)
    setForm(begin({ kind: 'nothing' }, preset))
    setStage('form')
  }

  function showOutcome(settled: boolean) {
    setStage(settled ? 'leaving' : 'confirming')
    if (settled) goToConfirmation()
  }

  return (
    <TrpcProvider>
      <Toaster visible={1} />
      {stage === 'leaving' ? (
        <p
          role="status"
          className="min-h-[60dvh] py-10 text-center font-display text-2xl text-forest"
        >
          Opening your booking…
        </p>
      ) : stage === 'confirming' ? (
        <ConfirmingPayment phone={setup.phone} onUnpaid={() => setStage('failed')}>
          {/* The form keeps its order, and Razorpay takes only one payment for an order. */}
          <button type="button" onClick={() => setStage('form')} className="link text-sm">
            I left the payment unfinished
          </button>
        </ConfirmingPayment>
      ) : (
        <>
          <RememberedNotice remembered={form.remembered} onStartAfresh={startAfresh} />
          <BookingForm
            key={form.sessionId}
            {...{ setup, services, firstDays }}
            sessionId={form.sessionId}
            draft={form.draft}
            firstSetback={stage === 'failed' ? { message: PAYMENT_FAILED } : null}
            onChange={(change) =>
              setForm((current) => ({ ...current, draft: { ...current.draft, ...change } }))
            }
            onOutcome={showOutcome}
          />
        </>
      )}
    </TrpcProvider>
  )
}
