'use client'

import Link from 'next/link'
import { usePathname } from 'next/navigation'
import type { NavLink as NavLinkData } from '@/content/navigation'
import { publicPath } from '@/domain/site-path'

export function NavLink({ href, label, className }: NavLinkData & { className: string }) {
  const current = publicPath(usePathname()) === href
  return (
    <Link href={href} aria-current={current ? 'page' : undefined} className={className}>
      {label}
    </Link>
  )
}
