'use client'

import { usePathname, useRouter } from 'next/navigation'
import { useEffect, type ReactNode } from 'react'
import { warnIfOffline } from '@/admin/connection'
import { useLeaveOnHandOver } from '@/admin/screening/hand-over'
import { useClinicTimes } from './use-clinic-times'
import { useLinkedField } from './use-linked-field'
import { useUploadFailures } from './use-upload-failures'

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

/** What loads another screen, by the event that starts it. A list's search, sort and pages all do. */
const NAVIGATES = {
  click: 'a[href^="/"], :is(.list-controls, .page-controls, .sort-column) button',
  submit: 'form[role=search]',
  beforeinput: '.list-controls',
}

/** Keeps the screen, with the day's names and phones, while offline. */
function useStayWhileOffline() {
  useEffect(() => {
    const stop = (event: Event, leaves: string) => {
      if (event.target instanceof Element && event.target.closest(leaves) && warnIfOffline()) {
        event.preventDefault()
        event.stopPropagation()
      }
    }
    const listening = new AbortController()
    for (const [type, leaves] of Object.entries(NAVIGATES))
      addEventListener(type, (event) => stop(event, leaves), {
        capture: true,
        signal: listening.signal,
      })
    return () => listening.abort()
  }, [])
}

export function NavigationGuards({ children }: { children: ReactNode }) {
  useBackToLists()
  useStayWhileOffline()
  useUploadFailures()
  useLinkedField()
  useLeaveOnHandOver()
  useClinicTimes()
  return children
}
