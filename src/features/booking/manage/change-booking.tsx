'use client'

import { useState } from 'react'
import type { ManagedBooking } from '@/domain/booking/booking-view'
import type { ClinicView } from '@/domain/clinic'
import { clinicClock, formatSlot, hoursInWords } from '@/domain/clinic-time'
import { freeChangeDeadline, PENDING_HOURS } from '@/domain/appointments/refund-rule'
import { amountHeld } from '@/domain/money/fee'
import { button } from '@/ui/controls/button'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'
import { CancelDialog, MoveDialog, type News } from './change-dialogs'

function terms(booking: ManagedBooking) {
  if (booking.state === 'pending' && !booking.imported)
    return `Choose another time or get the fee back. If we hear nothing within ${PENDING_HOURS} hours of your payment, we refund it.`
  if (booking.state === 'closed' || booking.state === 'pending')
    return `Please choose another time, or cancel${amountHeld(booking.payment) > 0 ? ' and have the fee refunded in full' : ''}.`
  if (booking.changeable)
    return `You can move or cancel, free, until ${formatSlot(clinicClock(freeChangeDeadline(booking)))}.`
  return `A booking can be changed here until ${hoursInWords(booking.freeChangeHours)} before. If you cannot come, please tell us.`
}

export function ChangeBooking(props: {
  clinic: ClinicView
  token: string
  booking: ManagedBooking
  onChanged: (news: News) => Promise<void>
}) {
  const { clinic, booking } = props
  const [open, setOpen] = useState(() =>
    booking.changeable ? new URLSearchParams(location.search).get('open') : null,
  )
  const pending = booking.state === 'pending' && !booking.imported
  function close() {
    setOpen(null)
    const address = new URL(location.href)
    address.searchParams.delete('open')
    history.replaceState(history.state, '', address)
  }

  return (
    <section aria-label="Change your booking" className="grid gap-3 print:hidden">
      <p className="leading-snug">{terms(booking)}</p>
      {booking.changeable ? (
        <div className="grid gap-3 sm:grid-cols-2">
          <button type="button" onClick={() => setOpen('move')} className={button()}>
            Choose another time
          </button>
          <button type="button" onClick={() => setOpen('cancel')} className={button('outline')}>
            {pending ? 'Get the fee back' : 'Cancel appointment'}
          </button>
        </div>
      ) : (
        <CallAndWhatsApp
          phone={clinic.phone}
          message={`Hello, I need to change my booking ${booking.reference}.`}
        />
      )}
      {open === 'move' && <MoveDialog {...props} onClose={close} />}
      {open === 'cancel' && <CancelDialog {...props} onClose={close} />}
    </section>
  )
}
