'use client'

import { useInBrowser } from '@/ui/controls/use-in-browser'

/**
 * While this is in the page, theme.css lets the browser skip the bands that are out of sight.
 * It leaves once the scripts run, because a skipped band's height is a guess and scrolling needs the truth.
 */
export function FirstScreenFirst() {
  return useInBrowser() ? null : <span hidden className="first-screen-first" />
}
