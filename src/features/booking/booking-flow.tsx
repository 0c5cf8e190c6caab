'use client'

import { useState } from 'react'
import type { ServiceChoice } from '@/domain/catalogue/service'
import type { WindowDay } from '@/domain/schedule/availability'
import type { BookingDetails, BookingPreset } from '@/domain/booking/booking-form'
import { isSameVisit, type Remembered, type Visit } from '@/domain/booking/booking-view'
import { api } from '@/trpc/client'
import { TrpcProvider } from '@/trpc/react'
import { ReloadWhenStale } from '@/ui/controls/reload-when-stale'
import { Toaster } from '@/ui/controls/toaster'
import { BookingForm } from './form/booking-form'
import type { BookingSetup } from './booking-setup'
import { ConfirmingPayment, goToConfirmation } from './payment/confirming-payment'
import { newDraft, resumeDraft } from './form/draft'
import { RememberedNotice } from './form/remembered-notice'
import { PAYMENT_FAILED } from './payment/razorpay-checkout'
import type { Outcome } from './payment/use-payment'

export interface BookingFlowProps {
  setup: BookingSetup
  services: ServiceChoice[]
  preset: BookingPreset
  remembered: Remembered
  /** The booking that this one is for a relative of. */
  relative?: Visit
  firstDays?: WindowDay[]
  /** Checkout sent the patient back without a payment. */
  paymentFailed?: boolean
}

function begin(remembered: Remembered, preset: BookingPreset) {
  const resumed = 'form' in remembered ? remembered.form : null
  const draft = resumed ? resumeDraft(resumed, preset) : newDraft(preset)
  return {
    remembered,
    interrupts: false,
    sessionId: resumed?.sessionId ?? crypto.randomUUID(),
    draft,
    opened: draft,
  }
}

/** One form from its first field to its outcome, beginning where this browser left off. */
export function BookingFlow({
  setup,
  services,
  preset,
  remembered,
  relative,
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

  const [restarts, setRestarts] = useState(0)
  /** The details that this tab is waiting to see booked. */
  const [awaited, setAwaited] = useState<BookingDetails | null>(
    'form' in remembered ? remembered.form : null,
  )

  /** The form's id is used up; what was typed stays, for a booking of its own. */
  function renew(earlier: Remembered, interrupts = false) {
    const sessionId = crypto.randomUUID()
    setForm((current) => ({ ...current, sessionId, remembered: earlier, interrupts }))
    return sessionId
  }

  function leave(reference?: string) {
    setStage('leaving')
    goToConfirmation(reference)
  }

  function showOutcome(outcome: Outcome, details: BookingDetails | null) {
    setAwaited(details)
    if (outcome === 'booked') {
      leave()
    } else if (outcome === 'confirming' || outcome.kind === 'confirming') {
      setStage('confirming')
    } else if (outcome.kind === 'unpaid') {
      setForm((current) =>
        current.remembered.kind === 'confirming' ? { ...current, remembered: outcome } : current,
      )
      setStage('failed')
    } else if ('reference' in outcome && details && isSameVisit(outcome, details)) {
      leave(outcome.kind === 'paid' ? undefined : outcome.reference)
    } else {
      renew(outcome, true)
      setRestarts((count) => count + 1)
      setStage('form')
    }
  }

  async function startAfresh() {
    const { sessionId } = form
    const { booked } = await api.booking.forget.mutate({ sessionId })
    const earlier: Remembered = booked
      ? await api.booking.recall.mutate({ sessionId })
      : { kind: 'nothing' }
    setForm(begin(earlier, preset))
    setRestarts((count) => count + 1)
    setStage('form')
  }

  return (
    <TrpcProvider>
      <Toaster visible={1} />
      {/* A page that Back restores would not know of a payment made since. */}
      <ReloadWhenStale onSignOut={form.remembered.kind !== 'nothing' || 'fullName' in preset} />
      {stage === 'leaving' ? (
        <p
          role="status"
          className="min-h-[60dvh] py-10 text-center font-display text-2xl text-forest"
        >
          Opening your booking…
        </p>
      ) : stage === 'confirming' ? (
        <ConfirmingPayment
          phone={setup.phone}
          sessionId={form.sessionId}
          onKnown={(outcome) => showOutcome(outcome, awaited)}
        >
          {/* The form keeps its order, and Razorpay takes only one payment for an order. */}
          <button type="button" onClick={() => setStage('form')} className="link text-sm">
            I left the payment unfinished
          </button>
        </ConfirmingPayment>
      ) : (
        <>
          <RememberedNotice
            remembered={form.remembered}
            relative={form.remembered === remembered ? relative : undefined}
            opened={form.opened}
            interrupts={form.interrupts}
            paysOnline={setup.feePaise > 0}
            onStartAfresh={startAfresh}
          />
          <BookingForm
            key={restarts}
            {...{ setup, services, firstDays }}
            sessionId={form.sessionId}
            draft={form.draft}
            firstSetback={stage === 'failed' ? { message: PAYMENT_FAILED } : null}
            onChange={(change) =>
              setForm((current) => ({ ...current, draft: { ...current.draft, ...change } }))
            }
            onOutcome={showOutcome}
            onSpent={renew}
          />
        </>
      )}
    </TrpcProvider>
  )
}
