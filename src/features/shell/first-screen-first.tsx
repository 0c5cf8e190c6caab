'use client'

import { useInBrowser } from '@/ui/controls/use-in-browser'

/**
 * While this is in the page, theme.css lets the browser skip rendering off-screen sections.
 * It is removed after hydration, because a skipped section's height is only an estimate, which breaks scrolling.
 */
export function FirstScreenFirst() {
  return useInBrowser() ? null : <span hidden className="first-screen-first" />
}
