import Link from 'next/link'
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react'
import { toast } from 'sonner'
import type { BookingDetails } from '@/domain/booking/booking-form'
import type { Remembered } from '@/domain/booking/booking-view'
import type { ServiceChoice } from '@/domain/catalogue/service'
import type { WindowDay } from '@/domain/schedule/availability'
import { button } from '@/ui/controls/button'
import type { BookingSetup } from '@/features/booking/booking-setup'
import type { Draft } from './draft'
import { FeeBox } from './fee-box'
import { PatientFields } from './patient-fields'
import { PaymentDialog } from '@/features/booking/payment/payment-dialog'
import { ServicePicker } from './service-picker'
import { SetbackNotice } from './setback-notice'
import { SlotPicker, timeIfOffered } from './slot-picker'
import { usePayment, type Outcome, type Setback } from '@/features/booking/payment/use-payment'
import { useSlots } from './use-slots'

interface BookingFormProps {
  setup: BookingSetup
  services: ServiceChoice[]
  sessionId: string
  draft: Draft
  firstDays?: WindowDay[]
  firstSetback: Setback | null
  onChange: (change: Partial<Draft>) => void
  onOutcome: (outcome: Outcome, details: BookingDetails) => void
  onSpent: (earlier: Remembered) => string
}

/** Zod would be a tenth of the page's script, so it loads once the form is in use. */
const loadParser = () => import('./parse-draft').catch(() => null)

function Step({ number, title, children }: { number: number; title: string; children: ReactNode }) {
  return (
    <div className="grid grid-cols-1 gap-4">
      <h2 className="flex items-baseline gap-3 text-2xl">
        <span aria-hidden className="text-brass-ink">
          {number}
        </span>
        {title}
        <span className="h-px grow self-center bg-line" />
      </h2>
      {children}
    </div>
  )
}

export function BookingForm({
  setup,
  services,
  sessionId,
  draft,
  firstDays,
  firstSetback,
  onChange,
  onOutcome,
  onSpent,
}: BookingFormProps) {
  const form = useRef<HTMLFormElement>(null)
  const [invalidField, setInvalidField] = useState<string>()
  const [setback, setSetback] = useState(firstSetback)
  const chosen = services.find(({ label }) => label === draft.service)
  const offer = useSlots({
    ...draft,
    hours: chosen?.timetable ?? setup.hours,
    sessionId,
    firstDays,
  })
  const time = timeIfOffered(offer, draft.time)

  function onInvalid(message: string, field: string) {
    toast.error(message)
    setInvalidField(field)
    form.current?.querySelector<HTMLElement>(`[name="${field}"]:enabled`)?.focus()
  }
  const payment = usePayment({
    setup,
    sessionId,
    onInvalid,
    onSetback: setSetback,
    onOutcome,
    onSpent,
  })

  function change(next: Partial<Draft>) {
    if (invalidField && invalidField in next) setInvalidField(undefined)
    if (next.time) setSetback((current) => (current?.nearest ? null : current))
    onChange(next)
  }

  async function review(values: Draft) {
    const parser = await loadParser()
    // The server makes the same checks.
    if (!parser) return payment.review(values)
    const { data, error } = parser.parseDraft(values, offer.window)
    const [mistake] = error?.issues ?? []
    if (mistake) onInvalid(mistake.message, String(mistake.path[0]))
    if (data) await payment.review(data)
  }

  function submit(event: SubmitEvent) {
    event.preventDefault()
    void review({ ...draft, time })
  }

  const onward = setup.feePaise > 0 ? 'Continue to payment' : 'Review and book'
  return (
    <>
      <form
        ref={form}
        method="post"
        noValidate
        onSubmit={submit}
        onFocus={() => void loadParser()}
        aria-label="Book an appointment"
        className="grid grid-cols-1 gap-9"
      >
        <Step number={1} title="Your visit">
          <ServicePicker
            services={services}
            value={draft.service}
            invalid={invalidField === 'service'}
            onChange={(service) => change({ service })}
          />
          <SlotPicker
            offer={offer}
            value={{ date: draft.date, time }}
            invalidField={invalidField}
            onChange={change}
          />
        </Step>

        <Step number={2} title="About you">
          <PatientFields
            draft={draft}
            invalidField={invalidField}
            hasWomanPractitioner={setup.hasWomanPractitioner}
            onChange={change}
          />
        </Step>

        <Step number={3} title={setup.feePaise > 0 ? 'The fee' : 'Confirm'}>
          <FeeBox feePaise={setup.feePaise} />
          {setback && (
            <SetbackNotice
              setback={setback}
              phone={setup.phone}
              paysOnline={setup.feePaise > 0}
              onPick={(slot) => {
                change(slot)
                void review({ ...draft, ...slot })
              }}
            />
          )}
          <button
            type="submit"
            disabled={payment.busy}
            className={button('primary', 'min-h-14 text-lg')}
          >
            {payment.busy && !payment.summary ? 'Processing' : onward}
          </button>
          <p className="text-sm leading-snug text-muted">
            When you continue, we store these details with your IP address and browser type, even if
            you do not finish. Only clinic staff see them. Read the{' '}
            <Link href="/privacy" target="_blank" prefetch={false} className="link">
              privacy
            </Link>{' '}
            and{' '}
            <Link href="/refund" target="_blank" prefetch={false} className="link">
              refund
            </Link>{' '}
            policies.
          </p>
        </Step>
      </form>
      {payment.summary && (
        <PaymentDialog
          {...payment.summary}
          busy={payment.busy}
          onPay={() => void payment.pay()}
          onLeave={payment.leave}
        />
      )}
    </>
  )
}
