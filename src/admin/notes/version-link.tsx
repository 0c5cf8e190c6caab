'use client'

import { useModal } from '@payloadcms/ui'
import Link from 'next/link'

/** Payload leaves a drawer open when only the address's query changes. */
export function VersionLink({ href, children }: { href: string; children: string }) {
  const { closeAllModals } = useModal()
  return (
    <Link href={href} prefetch={false} onClick={closeAllModals}>
      {children}
    </Link>
  )
}
