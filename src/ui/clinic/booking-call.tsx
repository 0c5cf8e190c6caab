import Link from 'next/link'
import type { ReactNode } from 'react'
import type { NavLink } from '@/content/navigation'
import type { ClinicView } from '@/domain/clinic'
import { howToPay } from '@/content/visit'
import { button } from '@/ui/controls/button'
import { PageLink } from '@/ui/controls/page-link'
import { CallButton } from './call-button'
import { Section } from '@/ui/layout/section'

interface BookingCallProps {
  clinic: Pick<ClinicView, 'phone' | 'feePaise'>
  title: string
  action?: NavLink
  /** Takes the place of the button that calls the clinic. */
  secondAction?: NavLink
  children?: ReactNode
}

/** A page's closing call to book. */
export function BookingCall({
  clinic: { phone, feePaise },
  title,
  action = { href: '/booking', label: 'Book Appointment' },
  secondAction,
  children,
}: BookingCallProps) {
  return (
    <Section tone="forest" className="flex flex-col items-center text-center wrap-anywhere">
      <img src="/illustrations/sprig.svg" alt="" width={160} height={40} loading="lazy" />
      <h2 className="mt-5 max-w-2xl text-title">{title}</h2>
      {children && <p className="mt-4 max-w-xl sm:text-lg">{children}</p>}
      <div className="mt-8 flex w-full flex-col justify-center gap-3 sm:flex-row">
        <PageLink href={action.href} data-page-booking className={button('light')}>
          {action.label}
        </PageLink>
        {secondAction ? (
          <Link href={secondAction.href} className={button('outline')}>
            {secondAction.label}
          </Link>
        ) : (
          <CallButton phone={phone} />
        )}
      </div>
      <p className="mt-5 text-sm">{howToPay(feePaise)}</p>
    </Section>
  )
}
