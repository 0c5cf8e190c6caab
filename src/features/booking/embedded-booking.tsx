import Link from 'next/link'
import type { ClinicView } from '@/domain/clinic'
import { bookingPath, isOfferedOnline, toChoice, type Service } from '@/domain/catalogue/service'
import { button } from '@/ui/controls/button'
import { BookingCard } from './booking-card'
import { bookingSetup } from './booking-setup'
import { FlowWhenNear } from './flow-when-near'

interface EmbeddedBookingProps {
  clinic: ClinicView
  /** The first is chosen to begin with. */
  services: Service[]
}

/** The booking form for a cached page, with that page's services. */
export function EmbeddedBooking({ clinic, services }: EmbeddedBookingProps) {
  const offered = services.filter(isOfferedOnline).map(toChoice)
  return (
    <BookingCard>
      <FlowWhenNear
        setup={bookingSetup(clinic)}
        services={offered}
        preset={{ service: offered[0]?.label }}
      >
        <div className="min-h-[100rem] text-center sm:min-h-[88rem] noscript:min-h-0">
          <p className="mb-4">If the form does not appear here, it has a page of its own.</p>
          <Link href={bookingPath(services[0])} prefetch={false} className={button('outline')}>
            Open the booking page
          </Link>
        </div>
      </FlowWhenNear>
    </BookingCard>
  )
}
