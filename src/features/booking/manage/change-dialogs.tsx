import clsx from 'clsx'
import { useState } from 'react'
import { BACK_TO_COURSE, REFUND_TIMING } from '@/content/visit'
import type { ManagedBooking } from '@/domain/booking/booking-view'
import type { ClinicView } from '@/domain/clinic'
import { formatShortDay, formatSlot, formatTime, hoursInWords } from '@/domain/clinic-time'
import { amountHeld } from '@/domain/money/fee'
import { formatPaise, sum } from '@/domain/money/paise'
import { freeChangeDeadline } from '@/domain/appointments/refund-rule'
import { refusalOf } from '@/trpc/client'
import { trpc } from '@/trpc/react'
import { button } from '@/ui/controls/button'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'
import { Dialog } from '@/ui/controls/dialog'
import { Notice } from '@/ui/controls/notice'
import { SlotPicker, timeIfOffered } from '@/features/booking/form/slot-picker'
import { useSlots } from '@/features/booking/form/use-slots'

/** What a change did, in words that need no further answer from the server. */
export interface News {
  title: string
  lead: string
}

interface ChangeProps {
  clinic: ClinicView
  token: string
  booking: ManagedBooking
  onChanged: (news: News) => Promise<void>
  onClose: () => void
}

const feeHeld = ({ payment }: ManagedBooking) =>
  amountHeld(payment) > 0 ? formatPaise(amountHeld(payment)) : null

/** Both changes are safe to repeat, so one that got no answer is sent once more. */
function useChange() {
  const utils = trpc.useUtils()
  return {
    retry: (failures: number, error: unknown) => failures < 1 && !refusalOf(error),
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
      {refusal?.message ??
        'We got no answer, so we cannot tell whether this went through. It is safe to try again.'}
      {refusal && !refusal.field && (
        <CallAndWhatsApp
          phone={clinic.phone}
          message={`Hello, I would like to change my booking ${booking.reference}.`}
        />
      )}
    </Notice>
  )
}

function Who({ booking }: Pick<ChangeProps, 'booking'>) {
  return (
    <>
      <strong>
        <bdi>{booking.fullName}</bdi>
      </strong>
      , {booking.service}
    </>
  )
}

export function MoveDialog({ clinic, token, booking, onChanged, onClose }: ChangeProps) {
  const [openedAt] = useState(() => new Date())
  const [picked, setPicked] = useState({ date: '', time: '' })
  const offer = useSlots({
    schedule: clinic,
    visit: { minutes: booking.minutes, timetable: null },
    asker: { token },
    date: picked.date,
  })
  const slot = { date: picked.date, time: offer.chosen ? timeIfOffered(offer, picked.time) : '' }
  const move = trpc.booking.reschedule.useMutation({
    ...useChange(),
    onSuccess: (_, to) =>
      onChanged({
        title: 'Your appointment has been moved.',
        lead: `It is now on ${formatSlot({ date: to.date, time: to.time })}.`,
      }).then(onClose),
  })
  const fee = feeHeld(booking)

  return (
    <Dialog title="Choose another time" busy={move.isPending} onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <p className="leading-snug wrap-anywhere">
          For <Who booking={booking} /> ({booking.minutes} minutes
          {booking.withWhom && ` · ${booking.withWhom}`}).{' '}
          {fee ? `Your ${fee} carries over: there is nothing more to pay now.` : 'Moving is free.'}
        </p>
        <SlotPicker
          offer={offer}
          value={picked}
          withWhom={booking.withWhom}
          otherwise="Please call the clinic."
          onChange={(next) => {
            if (move.isError) move.reset()
            setPicked(next)
          }}
        />
        {/* The warning and any error stay in sight with the button, however short the screen. */}
        <div
          className={clsx(
            '-mx-5 -mb-5 grid gap-3 border-t border-line bg-paper px-5 py-4 sm:-mx-8 sm:-mb-8 sm:px-8',
            (slot.time || move.isError) && 'sticky -bottom-5 sm:-bottom-8',
          )}
        >
          {slot.time && freeChangeDeadline({ ...booking, ...slot }) < openedAt && (
            <p role="status" className="leading-snug font-semibold">
              That time is less than {hoursInWords(booking.freeChangeHours)} away, so you could not
              cancel it online.
            </p>
          )}
          <Problem error={move.error} clinic={clinic} booking={booking} />
          <button
            type="button"
            disabled={!slot.time || move.isPending}
            onClick={() => move.mutate({ token, ...slot })}
            className={button()}
          >
            {slot.time
              ? `Move to ${formatShortDay(slot.date)}, ${formatTime(slot.time)}`
              : 'Choose a time above'}
          </button>
        </div>
      </div>
    </Dialog>
  )
}

export function CancelDialog({ clinic, token, booking, onChanged, onClose }: ChangeProps) {
  const cancel = trpc.booking.cancel.useMutation({
    ...useChange(),
    onSuccess: () =>
      onChanged({
        title: 'Your appointment has been cancelled.',
        lead: `It was for ${booking.fullName}, on ${formatSlot(booking)}.`,
      }).then(onClose),
  })
  const fee = feeHeld(booking)
  const paidAtDesk = sum(booking.deskPayments.map(({ amountPaise }) => amountPaise))
  return (
    <Dialog title="Cancel this booking?" busy={cancel.isPending} onClose={onClose}>
      <div className="grid gap-4">
        <p className="wrap-anywhere">
          For <Who booking={booking} />.
          {booking.state !== 'pending' && ` You give up ${formatSlot(booking)}.`}
        </p>
        <Notice>
          {fee ? `Your ${fee} is refunded in full. ${REFUND_TIMING}` : 'Cancelling is free.'}
          {booking.course && ` ${BACK_TO_COURSE}`}
          {paidAtDesk > 0 &&
            ` Please speak to the clinic about the ${formatPaise(paidAtDesk)} that you paid at the centre.`}
        </Notice>
        <Problem error={cancel.error} clinic={clinic} booking={booking} />
        <div className="grid gap-3 sm:grid-cols-2">
          <button
            type="button"
            disabled={cancel.isPending}
            onClick={onClose}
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
