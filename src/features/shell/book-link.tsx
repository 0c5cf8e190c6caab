'use client'

import { usePathname } from 'next/navigation'
import { useSyncExternalStore } from 'react'
import { publicPath } from '@/domain/site-path'
import { PageLink } from '@/ui/controls/page-link'

const ANY_SERVICE = '/booking'
const neverChanges = () => () => undefined
/** A page marks its own Book link, to its service or its own form, with `data-page-booking`. */
const pageBooking = () =>
  document.querySelector('[data-page-booking]')?.getAttribute('href') ?? ANY_SERVICE

/** Absent from the booking form and the confirmation screens, where it could start a second booking. */
export function BookLink({ className }: { className: string }) {
  // React reads this again once each new page is in the document.
  const href = useSyncExternalStore(neverChanges, pageBooking, () => ANY_SERVICE)
  if (publicPath(usePathname()).startsWith('/booking')) return null
  return (
    <PageLink href={href} data-book className={className}>
      Book Appointment
    </PageLink>
  )
}
