'use client'

import { useEffect, useRef, type ReactNode } from 'react'
import { onDismiss } from '@/features/shell/on-dismiss'

/** A <details>, so that it opens without JavaScript. With it, a chosen link, Escape or a press outside closes it. */
export function Menu({ className, children }: { className?: string; children: ReactNode }) {
  const details = useRef<HTMLDetailsElement>(null)

  useEffect(() => {
    const menu = details.current
    if (menu) return onDismiss(menu, () => menu.removeAttribute('open'))
  }, [])

  return (
    <details ref={details} className={className}>
      {children}
    </details>
  )
}
