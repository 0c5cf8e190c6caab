import type { NavLink } from '@/content/navigation'
import { bookingPath } from '@/domain/catalogue/service'
import type { PageKey, PageProps } from '@/domain/pages/pages'
import { BookingCall } from '@/ui/clinic/booking-call'

interface ClosingCallProps extends PageProps<Exclude<PageKey, 'terms' | 'privacy' | 'refund'>> {
  label?: string
  href?: string
  secondAction?: NavLink
}

/** Unless `href` says otherwise, it books the page's service. */
export function ClosingCall({
  page: { copy, services },
  label = 'Book Appointment',
  href = bookingPath(services[0]),
  ...call
}: ClosingCallProps) {
  return (
    <BookingCall {...call} title={copy.closing.title} action={{ href, label }}>
      {copy.closing.intro}
    </BookingCall>
  )
}
