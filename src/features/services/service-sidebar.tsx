import clsx from 'clsx'
import Link from 'next/link'
import { howToPay } from '@/content/visit'
import type { ServicePage } from '@/domain/catalogue/service-page'
import type { ClinicView } from '@/domain/clinic'
import { HOW_TO_BOOK } from '@/ui/clinic/book-service-link'
import { CallButton } from '@/ui/clinic/call-button'
import { ContactLines } from '@/ui/clinic/contact-lines'
import { button } from '@/ui/controls/button'
import { ServiceIndex } from './service-index'

interface ServiceSidebarProps {
  clinic: ClinicView
  service: ServicePage
  others: ServicePage[]
}

/** The header's and the phone bar's Book follow the link that has `data-page-booking`. */
function HowToBook({ clinic, service }: Omit<ServiceSidebarProps, 'others'>) {
  if (service.bookingHref)
    return (
      <>
        <p className="mt-3">Choose a time. {howToPay(clinic.feePaise)}</p>
        <Link
          href={service.bookingHref}
          data-page-booking
          className={button('light', 'mt-5 w-full')}
        >
          Book Appointment
        </Link>
      </>
    )
  return (
    <>
      <p className="mt-3">
        {service.addOn
          ? 'This is added to another therapy. Ask for it when you come.'
          : `This one is not booked online. ${clinic.phone ? 'Call' : 'Write to'} us, and we will find you a time.`}
      </p>
      <div className="mt-5 grid empty:hidden">
        <CallButton phone={clinic.phone} />
      </div>
      <a href={`#${HOW_TO_BOOK}`} data-page-booking hidden />
    </>
  )
}

export function ServiceSidebar({ clinic, service, others }: ServiceSidebarProps) {
  const isShort = service.about.length === 0
  return (
    <aside aria-label="Booking and other services" className="flex flex-col gap-10">
      {others.length > 0 && (
        <nav aria-labelledby="other-services">
          <h2 id="other-services" className="mb-4 text-2xl">
            Other Services
          </h2>
          <ServiceIndex services={others} />
        </nav>
      )}
      <div
        className={clsx(
          'space-y-8',
          isShort ? 'order-first' : 'top-26 lg:[@media(min-height:44rem)]:sticky',
        )}
      >
        <div
          id={HOW_TO_BOOK}
          className="on-dark relative overflow-hidden rounded-2xl bg-forest p-7"
        >
          <div className="lattice absolute inset-0 text-ivory/5" />
          <div className="relative">
            <h2 className="text-2xl">Book your visit</h2>
            <HowToBook clinic={clinic} service={service} />
          </div>
        </div>
        <div>
          <h2 className="mb-3 text-2xl">Ask us first</h2>
          <ContactLines clinic={clinic} />
          <Link href="/contact" className={button('outline', 'mt-4 w-full')}>
            Contact Us
          </Link>
        </div>
      </div>
    </aside>
  )
}
