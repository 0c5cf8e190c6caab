import Link from 'next/link'
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react'
import { toast } from 'sonner'
import type { BookingDetails } from '@/domain/booking/booking-form'
import type { Remembered } from '@/domain/booking/booking-view'
import { practitionerChoices } from '@/domain/booking/practitioner-choices'
import { USUAL_MINUTES, type ServiceChoice } from '@/domain/catalogue/service'
import type { WindowDay } from '@/domain/schedule/availability'
import { describePreference, UNKNOWN_PRACTITIONER } from '@/domain/schedule/preference'
import { button } from '@/ui/controls/button'
import type { BookingSetup } from '@/features/booking/booking-setup'
import type { Draft } from './draft'
import { FeeBox } from './fee-box'
import { PatientFields } from './patient-fields'
import { PaymentDialog } from '@/features/booking/payment/payment-dialog'
import { PractitionerPicker } from './practitioner-picker'
import { ServicePicker } from './service-picker'
import { SetbackNotice } from './setback-notice'
import { SlotPicker, timeIfOffered } from './slot-picker'
import { usePayment, type Outcome, type Setback } from '@/features/booking/payment/use-payment'
import { useJoinDialog } from '@/features/booking/waitlist/use-join-dialog'
import { WaitlistPrompt } from '@/features/booking/waitlist/waitlist-prompt'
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
  const { JoinDialog, openJoin, closeJoin } = useJoinDialog()
  const chosen = services.find(({ label }) => label === draft.service)
  const { practitioners } = setup
  const choices = practitionerChoices(practitioners, chosen?.id ?? null, draft.practitioner)
  const hasTeam = practitioners.length > 0
  const withWhom = hasTeam ? describePreference(draft.practitioner, practitioners) : null
  const offer = useSlots({
    schedule: setup,
    visit: chosen ?? { minutes: USUAL_MINUTES, timetable: null },
    asker: {
      service: draft.service || undefined,
      practitioner: hasTeam && choices.canBeKept ? draft.practitioner : null,
      sessionId,
    },
    date: draft.date,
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
    if (invalidField === 'email' && next.noEmail) setInvalidField(undefined)
    // The nearest times were for the visit as it was then.
    if (next.time || 'service' in next || 'practitioner' in next)
      setSetback((current) => (current?.nearest ? null : current))
    onChange(next)
  }

  async function review(typed: Draft) {
    const values = typed.noEmail ? { ...typed, email: '' } : typed
    if (!choices.canBeKept) {
      onInvalid(UNKNOWN_PRACTITIONER, 'practitioner')
      return
    }
    const parser = await loadParser()
    // The server makes the same checks.
    if (!parser) return payment.review(values)
    const { data, error } = parser.parseDraft(values, offer.window, setup.notice)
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
          <PractitionerPicker
            choices={choices}
            service={draft.service}
            value={draft.practitioner}
            withWhom={withWhom}
            onChange={(practitioner) => change({ practitioner })}
          />
          {choices.canBeKept && (
            <SlotPicker
              offer={offer}
              value={draft}
              withWhom={withWhom}
              otherwise={`Please choose ${withWhom ? 'someone else' : 'another service'}, or call the clinic.`}
              invalidField={invalidField}
              onChange={change}
              waitlist={
                <WaitlistPrompt
                  days={offer.days}
                  date={draft.date}
                  hasService={!!chosen}
                  onOpen={openJoin}
                />
              }
            />
          )}
        </Step>

        <Step number={2} title="About you">
          <PatientFields
            draft={draft}
            invalidField={invalidField}
            whatsAppConsent={setup.whatsAppConsent}
            offersWoman={setup.hasWomanPractitioner && !hasTeam}
            onChange={change}
          />
        </Step>

        <Step number={3} title={setup.feePaise > 0 ? 'The fee' : 'Confirm'}>
          <FeeBox feePaise={setup.feePaise} freeChangeHours={setup.freeChangeHours} />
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
      {JoinDialog && !offer.outdated && (
        <JoinDialog
          draft={draft}
          withWhom={describePreference(draft.practitioner, practitioners)}
          days={offer.days}
          whatsAppConsent={setup.whatsAppConsent}
          onChange={change}
          onClose={closeJoin}
        />
      )}
      {payment.summary && (
        <PaymentDialog
          summary={payment.summary}
          withWhom={withWhom}
          pricePaise={chosen?.pricePaise}
          busy={payment.busy}
          onPay={() => void payment.pay()}
          onLeave={payment.leave}
        />
      )}
    </>
  )
}
