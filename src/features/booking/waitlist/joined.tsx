import { useEffect, useRef } from 'react'
import { whatsAppLink } from '@/domain/clinic'
import { formatDay } from '@/domain/clinic-time'
import { waitlistLink } from '@/domain/waitlist/waitlist'
import { button } from '@/ui/controls/button'
import { MarkedList } from '@/ui/layout/marked-list'

interface JoinedProps {
  dates: string[]
  email: string
  token: string
}

/** Joining sends no message, so this is the patient's one chance to keep the link. */
export function Joined({ dates, email, token }: JoinedProps) {
  const link = waitlistLink(location.origin, token)
  // The button that had the focus has gone.
  const panel = useRef<HTMLDivElement>(null)
  useEffect(() => panel.current?.focus(), [])
  return (
    <div ref={panel} tabIndex={-1} role="status" className="grid gap-4 leading-snug outline-none">
      <MarkedList
        mark="tick"
        items={dates.map(formatDay)}
        className="rounded-xl bg-sage p-4 font-semibold text-forest"
      />
      <p className="wrap-anywhere">
        <strong>This is not a booking.</strong> If a time frees, we{' '}
        {email ? `write to ${email}` : 'message or call your phone'} when your turn comes. A few
        people are told at once, and whoever books first gets it.
      </p>
      <p>
        Booking this service on any day takes you off the list. Please keep your link: it shows what
        is free, and lets you leave.
      </p>
      <div className="grid gap-3">
        <a
          href={whatsAppLink('', `My place on the wait-list: ${link}`)}
          target="_blank"
          rel="noreferrer"
          className={button()}
        >
          Save the link to WhatsApp
        </a>
        <a href={link} className={button('outline')}>
          Open my wait-list link
        </a>
      </div>
    </div>
  )
}
