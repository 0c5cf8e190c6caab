'use client'

import { useEffect, useState } from 'react'

/**
 * While this is in the page, theme.css lets the browser skip rendering off-screen sections.
 * A skipped section's height is only an estimate, which breaks scrolling, so after hydration they are
 * all rendered: one a frame, since all at once would block a slow phone.
 */
export function FirstScreenFirst() {
  const [done, setDone] = useState(false)

  useEffect(() => {
    const skipped = [...document.querySelectorAll<HTMLElement>('main section, footer')]
    let frame = requestAnimationFrame(function renderNext() {
      const section = skipped.shift()
      if (!section) {
        setDone(true)
        return
      }
      section.style.contentVisibility = 'visible'
      frame = requestAnimationFrame(renderNext)
    })
    return () => cancelAnimationFrame(frame)
  }, [])

  return done ? null : <span hidden className="first-screen-first" />
}
