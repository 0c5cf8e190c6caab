import { useEffect, useRef, useState } from 'react'
import { managePath, type Remembered, type Visit } from '@/domain/booking/booking-view'
import { formatDay, formatSlot, formatTime } from '@/domain/clinic-time'
import { preferenceIn } from '@/domain/schedule/preference'
import { Notice } from '@/ui/controls/notice'
import type { Draft } from './draft'

type Unfinished = Extract<Remembered, { form: unknown }>
type Booked = Extract<Remembered, { reference: string }>

interface RememberedNoticeProps {
  remembered: Remembered
  relative?: Visit
  /** The form as it was when the page opened. */
  opened: Draft
  paysOnline: boolean
  /** It is news since the page opened, so the reader is brought to it. */
  interrupts: boolean
  onStartAfresh: () => Promise<unknown>
}

function aboutBooking(booking: Booked, paysOnline: boolean) {
  if (booking.state === 'pending')
    return `You have already paid for a booking for ${booking.fullName} that still needs a time.`
  if (booking.state === 'closed')
    return `The clinic is now closed on ${formatSlot(booking)}, so the booking for ${booking.fullName} needs another time.`
  const which = `${formatSlot(booking)} (${booking.fullName}, ${booking.service})`
  return booking.kind === 'paid'
    ? `Your ${paysOnline ? 'payment' : 'booking'} has gone through for ${which}.`
    : `You are already booked for ${which}.`
}

function Resumed({
  remembered: { kind, form },
  opened,
  paysOnline,
  onStartAfresh,
}: RememberedNoticeProps & { remembered: Unfinished }) {
  const [state, setState] = useState<'idle' | 'sending' | 'failed'>('idle')
  function startAfresh() {
    setState('sending')
    onStartAfresh().catch(() => setState('failed'))
  }
  const changed = (['service', 'fullName'] as const).filter((name) => opened[name] !== form[name])
  return (
    <>
      <p>
        <strong>
          Your booking for {formatSlot(form)} is not {paysOnline ? 'paid' : 'finished'} yet.
        </strong>{' '}
        We have kept your details, so you can carry on below.
        {changed.map(
          (name) => ` ${form[name]} has been changed to ${opened[name]}, as you have just chosen.`,
        )}
        {opened.date !== form.date &&
          ` The date has been changed to ${formatDay(opened.date)}, as you have just chosen.`}
        {opened.practitioner !== preferenceIn(form) &&
          ' The practitioner has been changed, as you have just chosen.'}
      </p>
      {/* Starting afresh makes a second order, which must not stand beside a payment under way. */}
      {kind === 'unpaid' && (
        <button
          type="button"
          disabled={state === 'sending'}
          onClick={startAfresh}
          className="link text-forest"
        >
          Start afresh instead
        </button>
      )}
      {state === 'failed' && (
        <p role="alert" className="font-semibold text-clay">
          That did not reach us. Please check your connection and try again.
        </p>
      )}
    </>
  )
}

function ForFamily({ relative, opened, paysOnline }: RememberedNoticeProps & { relative: Visit }) {
  return (
    <p>
      <strong>
        <bdi>{relative.fullName}</bdi> is booked for {formatSlot(relative)}.
      </strong>{' '}
      This is a separate booking for someone else in the family{paysOnline && ', with its own fee'}.{' '}
      {opened.date && opened.time
        ? `We have kept your contact details and suggested ${formatTime(opened.time)} that day. Please check the service, and add their name.`
        : 'We have kept your contact details. No other time is free that day, so please choose another.'}
    </p>
  )
}

export function RememberedNotice(props: RememberedNoticeProps) {
  const { remembered, relative, paysOnline, interrupts } = props
  const notice = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!interrupts) return
    notice.current?.scrollIntoView({ block: 'center' })
    notice.current?.focus({ preventScroll: true })
  }, [interrupts, remembered])

  if (remembered.kind === 'nothing') return null
  return (
    <Notice ref={notice} tabIndex={-1} className="mb-8 justify-items-start wrap-anywhere">
      {'form' in remembered ? (
        <Resumed {...props} remembered={remembered} />
      ) : relative && remembered.kind === 'booked' ? (
        <ForFamily {...props} relative={relative} />
      ) : 'reference' in remembered ? (
        <>
          <p>
            <strong>{aboutBooking(remembered, paysOnline)}</strong>{' '}
            {interrupts
              ? 'The details below are not booked. Carry on only if you want a further appointment.'
              : 'Use this form only for a further appointment.'}
          </p>
          <a
            href={
              remembered.kind === 'paid'
                ? `/booking/success?ref=${remembered.reference}`
                : managePath(remembered.reference)
            }
            className="link text-forest"
          >
            See your booking
          </a>
        </>
      ) : (
        <p>
          <strong>Your payment arrived after that booking had been given up.</strong> It has booked
          nothing, and is being refunded in full. You can book again below.
        </p>
      )}
    </Notice>
  )
}
