'use client'

import { useEffect, useRef, type ReactNode } from 'react'

/** A <details>, so that it opens without JavaScript. With it, a chosen link, Escape or a press outside closes it. */
export function Menu({ className, children }: { className?: string; children: ReactNode }) {
  const details = useRef<HTMLDetailsElement>(null)

  useEffect(() => {
    const menu = details.current
    if (!menu) return
    const listening = new AbortController()
    const options = { signal: listening.signal }
    const closeIfLeft = ({ target, type }: Event) => {
      if (!(target instanceof Element)) return
      if (!menu.contains(target) || (type === 'click' && target.closest('a'))) menu.open = false
    }
    const closeOnEscape = ({ key }: KeyboardEvent) => {
      if (key !== 'Escape' || !menu.open) return
      menu.open = false
      menu.querySelector('summary')?.focus()
    }
    document.addEventListener('click', closeIfLeft, options)
    document.addEventListener('focusin', closeIfLeft, options)
    document.addEventListener('keydown', closeOnEscape, options)
    return () => listening.abort()
  }, [])

  return (
    <details ref={details} className={className}>
      {children}
    </details>
  )
}
