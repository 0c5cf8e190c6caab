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

function LinkOfPage({ className }: { className: string }) {
  const href = useSyncExternalStore(neverChanges, pageBooking, () => ANY_SERVICE)
  return (
    <PageLink href={href} data-book className={className}>
      Book Appointment
    </PageLink>
  )
}

/** Unless `always`, it is absent from the booking screens, where it could start a second booking. */
export function BookLink({ className, always }: { className: string; always?: boolean }) {
  const path = publicPath(usePathname())
  // The key remounts it, which makes React read the link again once the new page is in the document.
  return path.startsWith('/booking') && !always ? null : (
    <LinkOfPage key={path} className={className} />
  )
}
