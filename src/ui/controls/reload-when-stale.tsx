'use client'

import { useEffect } from 'react'
import { isSignOut } from './sign-out-count'

/** Reloads a page that Back restored from memory, or whose patient signed out in another tab. */
export function ReloadWhenStale({ onSignOut = true }: { onSignOut?: boolean }) {
  useEffect(() => {
    const watch = new AbortController()
    const reloadIf = (stale: boolean) => stale && location.reload()
    addEventListener('pageshow', ({ persisted }) => reloadIf(persisted), watch)
    if (onSignOut) addEventListener('storage', (event) => reloadIf(isSignOut(event)), watch)
    return () => watch.abort()
  }, [onSignOut])
  return null
}
