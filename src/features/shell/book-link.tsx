'use client'

import Link from 'next/link'
import { usePathname } from 'next/navigation'
import { publicPath } from '@/domain/site-path'

/** Absent from the booking form and the confirmation screens, where it could start a second booking. */
export function BookLink({ className }: { className: string }) {
  if (publicPath(usePathname()).startsWith('/booking')) return null
  return (
    <Link href="/booking" data-book className={className}>
      Book Appointment
    </Link>
  )
}
