'use client'

import { usePathname } from 'next/navigation'
import { useEffect, useRef } from 'react'

/** Next does not scroll when the new page's top is already visible; this always scrolls to the very top. */
export function ScrollToTop() {
  const pathname = usePathname()
  // The path whose scroll position the browser restores: the first, and any reached by Back or Forward.
  const restored = useRef<string>(null)

  useEffect(() => {
    const remember = () => {
      restored.current = location.pathname
    }
    remember()
    addEventListener('popstate', remember, { capture: true })
    return () => removeEventListener('popstate', remember, { capture: true })
  }, [])

  useEffect(() => {
    if (restored.current === location.pathname) return
    restored.current = null
    if (!location.hash) scrollTo({ top: 0 })
  }, [pathname])

  return null
}
