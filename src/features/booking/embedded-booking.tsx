import Link from 'next/link'
import type { ClinicView } from '@/domain/clinic'
import type { BookableService } from '@/domain/catalogue/services'
import { button } from '@/ui/controls/button'
import { BookingCard } from './booking-card'
import { bookingSetup } from './booking-setup'
import { FlowWhenNear } from './flow-when-near'

interface EmbeddedBookingProps {
  clinic: ClinicView
  services: readonly BookableService[]
  defaultService?: BookableService
}

/** The booking form for a cached page, with that page's services. */
export function EmbeddedBooking({ clinic, services, defaultService }: EmbeddedBookingProps) {
  return (
    <BookingCard>
      <FlowWhenNear
        setup={bookingSetup(clinic)}
        services={services}
        preset={{ service: defaultService }}
      >
        <div className="min-h-[100rem] text-center sm:min-h-[88rem] noscript:min-h-0">
          <p className="mb-4">If the form does not appear here, it has a page of its own.</p>
          <Link href="/booking" prefetch={false} className={button('outline')}>
            Open the booking page
          </Link>
        </div>
      </FlowWhenNear>
    </BookingCard>
  )
}
