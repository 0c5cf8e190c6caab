'use client'

import { usePathname, useRouter } from 'next/navigation'
import { useEffect, type ReactNode } from 'react'
import { warnIfOffline } from './connection'

/**
 * On a full page load, Payload's list erases Next's history state. Next then ignores Back to that
 * entry: the address changes and the record stays on screen.
 */
function useBackToLists() {
  const [router, shown] = [useRouter(), usePathname()]
  useEffect(() => {
    const follow = ({ state }: PopStateEvent) => {
      if (!state && location.pathname !== shown) router.replace(location.href)
    }
    addEventListener('popstate', follow)
    return () => removeEventListener('popstate', follow)
  }, [router, shown])
}

/** Keeps the screen, with the day's names and phones, when a link is pressed while offline. */
function useStayWhileOffline() {
  useEffect(() => {
    const stop = (event: Event) => {
      const leaves = event.type === 'click' ? 'a[href^="/"]' : 'form[role=search]'
      if (event.target instanceof Element && event.target.closest(leaves) && warnIfOffline()) {
        event.preventDefault()
        event.stopPropagation()
      }
    }
    const listening = new AbortController()
    for (const type of ['click', 'submit'])
      addEventListener(type, stop, { capture: true, signal: listening.signal })
    return () => listening.abort()
  }, [])
}

export function NavigationGuards({ children }: { children: ReactNode }) {
  useBackToLists()
  useStayWhileOffline()
  return children
}
