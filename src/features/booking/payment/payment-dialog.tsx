import { useState } from 'react'
import { howToPay } from '@/content/visit'
import { clinicClock, formatDay, formatSlot, formatTime, hoursInWords } from '@/domain/clinic-time'
import { formatPaise } from '@/domain/money/paise'
import { freeChangeDeadline } from '@/domain/appointments/refund-rule'
import { spacedPhone } from '@/domain/patients/spaced-phone'
import { button } from '@/ui/controls/button'
import { Dialog } from '@/ui/controls/dialog'
import { Facts } from '@/ui/layout/facts'
import type { Summary } from './use-payment'

interface PaymentDialogProps {
  summary: Summary
  withWhom: string | null
  /** The service's, if it has a set one. A phone's list of services cuts it off. */
  pricePaise?: number | null
  busy: boolean
  onPay: () => void
  onLeave: (reason: 'modal_closed' | 'user_cancelled') => void
}

export function PaymentDialog({
  summary,
  withWhom,
  pricePaise,
  busy,
  onPay,
  onLeave,
}: PaymentDialogProps) {
  const { details, feePaise, minutes, freeChangeHours } = summary
  const [openedAt] = useState(() => new Date())
  const deadline = freeChangeDeadline({ ...details, freeChangeHours })
  const fee = formatPaise(feePaise)
  return (
    <Dialog title="Your appointment" busy={busy} onClose={() => onLeave('modal_closed')}>
      <Facts
        facts={{
          Service: pricePaise ? `${details.service} · ${formatPaise(pricePaise)}` : details.service,
          Date: formatDay(details.date),
          Time: formatTime(details.time),
          Length: minutes && `${minutes} minutes`,
          With: withWhom,
          Name: details.fullName,
          Phone: spacedPhone(details.phone),
          Email: details.email || 'None',
        }}
      />
      <p className="mt-3 rounded-xl bg-sage p-4 text-[1.0625rem] leading-snug">
        {feePaise > 0
          ? `The ${fee} counts towards your visit; you pay the balance at the centre.`
          : howToPay(feePaise)}{' '}
        {openedAt <= deadline ? (
          <>
            {feePaise > 0
              ? 'It is refunded in full if you cancel by'
              : 'You can move or cancel free until'}{' '}
            <strong>{formatSlot(clinicClock(deadline))}</strong>.
          </>
        ) : (
          <strong>
            This time is less than {hoursInWords(freeChangeHours)} away, so{' '}
            {feePaise > 0 ? 'the fee cannot be refunded' : 'it cannot be changed online'}.
          </strong>
        )}
      </p>
      <div className="mt-5 grid grid-cols-[auto_1fr] gap-3">
        <button
          type="button"
          disabled={busy}
          onClick={() => onLeave('user_cancelled')}
          className={button('outline')}
        >
          Cancel
        </button>
        <button type="button" disabled={busy} onClick={onPay} className={button()}>
          {busy ? 'Processing' : feePaise > 0 ? `Pay ${fee}` : 'Confirm booking'}
        </button>
      </div>
    </Dialog>
  )
}
