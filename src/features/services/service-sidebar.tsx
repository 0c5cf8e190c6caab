import Link from 'next/link'
import { SERVICES, type Service } from '@/content/catalogue/services'
import type { ClinicView } from '@/domain/clinic'
import { howToPay } from '@/content/visit'
import { button } from '@/ui/controls/button'
import { ContactLines } from '@/ui/clinic/contact-lines'
import { ServiceIndex } from './service-index'

export function ServiceSidebar({ clinic, service }: { clinic: ClinicView; service: Service }) {
  return (
    <aside aria-label="Booking and other services" className="flex flex-col gap-10">
      <nav aria-labelledby="other-services">
        <h2 id="other-services" className="mb-4 text-2xl">
          Other Services
        </h2>
        <ServiceIndex
          services={SERVICES.filter(({ id }) => id !== service.id)}
          photos={clinic.photos}
        />
      </nav>
      <div className="top-26 space-y-8 lg:[@media(min-height:44rem)]:sticky">
        <div className="on-dark relative overflow-hidden rounded-2xl bg-forest p-7">
          <div className="lattice absolute inset-0 text-ivory/5" />
          <div className="relative">
            <h2 className="text-2xl">Book your visit</h2>
            <p className="mt-3">Choose a time. {howToPay(clinic.feePaise)}</p>
            <Link href="/booking" className={button('light', 'mt-5 w-full')}>
              Book Appointment
            </Link>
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
