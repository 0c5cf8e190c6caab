import { useEffect, useRef } from 'react'
import type { ClinicPhone } from '@/domain/clinic'
import { formatShortDay, formatTime } from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'
import { button } from '@/ui/controls/button'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'
import { Notice } from '@/ui/controls/notice'
import type { Setback } from '@/features/booking/payment/use-payment'

interface SetbackNoticeProps {
  setback: Setback
  phone: ClinicPhone | null
  paysOnline: boolean
  onPick: (slot: Slot) => void
}

export function SetbackNotice({ setback, phone, paysOnline, onPick }: SetbackNoticeProps) {
  const notice = useRef<HTMLDivElement>(null)
  useEffect(() => {
    notice.current?.scrollIntoView({ block: 'center' })
  }, [setback])

  return (
    <Notice ref={notice} tone="trouble" role="group" aria-label="What to do next">
      {setback.nearest?.length ? (
        <>
          <p>
            <strong>That time is no longer free.</strong> Your details are still here. These are the
            nearest free times:
          </p>
          <div className="grid gap-2 sm:grid-cols-2">
            {setback.nearest.map((slot) => (
              <button
                key={slot.date + slot.time}
                type="button"
                onClick={() => onPick(slot)}
                className={button('outline', 'bg-paper')}
              >
                {formatShortDay(slot.date)}, {formatTime(slot.time)}
              </button>
            ))}
          </div>
          {/* Said to everyone, so that it tells nobody who is booked. */}
          <p className="text-sm">
            If you have already booked or begun to book that time yourself, on another device
            perhaps, there is no need to book again.
          </p>
        </>
      ) : (
        <>
          <p>
            <strong>Your booking is not {paysOnline ? 'made' : 'confirmed'} yet.</strong>{' '}
            {setback.message} Your details are still here{phone && ', or we can book it for you'}.
          </p>
          <CallAndWhatsApp
            phone={phone}
            message={`Hello, I could not ${paysOnline ? 'pay for' : 'book'} an appointment online. Could you help me book?`}
          />
        </>
      )}
    </Notice>
  )
}
