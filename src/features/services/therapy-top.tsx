import Link from 'next/link'
import type { NavLink } from '@/content/navigation'
import { bookingPath, describeChoice } from '@/domain/catalogue/service'
import type { PageProps } from '@/domain/pages/pages'
import { button } from '@/ui/controls/button'
import { PageLink } from '@/ui/controls/page-link'
import { PageTop } from '@/ui/pages/page-top'

interface TherapyTopProps extends PageProps<'unani' | 'cupping' | 'acupressure'> {
  readOn?: NavLink
}

export function TherapyTop({ clinic, page, readOn }: TherapyTopProps) {
  const [service] = page.services
  return (
    <PageTop clinic={clinic} page={page}>
      <div className="grid gap-3 sm:flex">
        <Link href={bookingPath(service)} prefetch={false} data-page-booking className={button()}>
          Book Appointment
        </Link>
        {readOn && (
          <PageLink href={readOn.href} className={button('outline')}>
            {readOn.label}
          </PageLink>
        )}
      </div>
      {service && service.pricePaise !== null && (
        <p className="mt-4 text-muted">{describeChoice(service)}</p>
      )}
    </PageTop>
  )
}
