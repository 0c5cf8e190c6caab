import { useState } from 'react'
import { REFUND_TIMING } from '@/content/visit'
import type { ManagedBooking } from '@/domain/booking/booking-view'
import type { ClinicView } from '@/domain/clinic'
import { formatShortDay, formatSlot, formatTime } from '@/domain/clinic-time'
import { amountHeld } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'
import { FREE_CHANGE_HOURS, freeChangeDeadline } from '@/domain/appointments/refund-rule'
import { refusalOf } from '@/trpc/client'
import { trpc } from '@/trpc/react'
import { button } from '@/ui/controls/button'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'
import { Dialog } from '@/ui/controls/dialog'
import { Notice } from '@/ui/controls/notice'
import { SlotPicker, timeIfOffered } from '@/features/booking/form/slot-picker'
import { useSlots } from '@/features/booking/form/use-slots'

interface ChangeProps {
  clinic: ClinicView
  token: string
  booking: ManagedBooking
  /** With what to tell the patient, if something was changed. */
  onClose: (news?: string) => void
}

const feeHeld = ({ payment }: ManagedBooking) =>
  amountHeld(payment) > 0 ? formatPaise(amountHeld(payment)) : null

/** Both changes are safe to repeat, so one that got no answer is sent once more. */
function useChange(onClose: () => void) {
  const utils = trpc.useUtils()
  return {
    retry: (failures: number, error: unknown) => failures < 1 && !refusalOf(error),
    onSuccess: () => utils.booking.status.invalidate().then(onClose),
    onError: () => void utils.invalidate(),
  }
}

function Problem({
  error,
  clinic,
  booking,
}: { error: unknown } & Pick<ChangeProps, 'clinic' | 'booking'>) {
  if (!error) return null
  const refusal = refusalOf(error)
  return (
    <Notice role="alert" tone="trouble">
      {refusal?.message ?? 'We could not reach the clinic’s website. Please try again.'}
      {!refusal?.field && (
        <CallAndWhatsApp
          phone={clinic.phone}
          message={`Hello, I would like to change my booking ${booking.reference}.`}
        />
      )}
    </Notice>
  )
}

export function MoveDialog({ clinic, token, booking, onClose }: ChangeProps) {
  const [openedAt] = useState(() => new Date())
  const [picked, setPicked] = useState({ date: '', time: '' })
  const offer = useSlots({
    timetables: clinic.timetables,
    service: booking.service,
    date: picked.date,
  })
  const slot = { date: picked.date, time: offer.chosen ? timeIfOffered(offer, picked.time) : '' }
  const move = trpc.booking.reschedule.useMutation(
    useChange(() => onClose('Your appointment has been moved.')),
  )
  const fee = feeHeld(booking)

  return (
    <Dialog title="Choose another time" busy={move.isPending} onClose={() => onClose()}>
      <div className="grid grid-cols-1 gap-4">
        <p className="leading-snug">
          {fee ? `Your ${fee} carries over: there is nothing more to pay now.` : 'Moving is free.'}
        </p>
        <SlotPicker offer={offer} value={slot} onChange={setPicked} />
        <p className="leading-snug empty:hidden">
          {slot.time && freeChangeDeadline(slot) < openedAt && (
            <strong>
              {' '}
              That time is less than {FREE_CHANGE_HOURS} hours away, so you could not cancel it
              online.
            </strong>
          )}
        </p>
        <Problem error={move.error} clinic={clinic} booking={booking} />
        <button
          type="button"
          disabled={!slot.time || move.isPending}
          onClick={() => move.mutate({ token, ...slot })}
          className={button('primary', 'bottom-0 enabled:sticky')}
        >
          {slot.time
            ? `Move to ${formatShortDay(slot.date)}, ${formatTime(slot.time)}`
            : 'Choose a time above'}
        </button>
      </div>
    </Dialog>
  )
}

export function CancelDialog({ clinic, token, booking, onClose }: ChangeProps) {
  const cancel = trpc.booking.cancel.useMutation(
    useChange(() => onClose('Your appointment has been cancelled.')),
  )
  const fee = feeHeld(booking)
  return (
    <Dialog title="Cancel this booking?" busy={cancel.isPending} onClose={() => onClose()}>
      <div className="grid gap-4">
        {booking.status === 'confirmed' && <p>You give up {formatSlot(booking)}.</p>}
        <Notice>
          {fee ? `Your ${fee} is refunded in full. ${REFUND_TIMING}` : 'There is nothing to pay.'}
        </Notice>
        <Problem error={cancel.error} clinic={clinic} booking={booking} />
        <div className="grid gap-3 sm:grid-cols-2">
          <button
            type="button"
            disabled={cancel.isPending}
            onClick={() => onClose()}
            className={button('outline')}
          >
            Keep it
          </button>
          <button
            type="button"
            disabled={cancel.isPending}
            onClick={() => cancel.mutate({ token })}
            className={button('primary', 'bg-clay!')}
          >
            {fee ? `Cancel and refund ${fee}` : 'Cancel the booking'}
          </button>
        </div>
      </div>
    </Dialog>
  )
}
