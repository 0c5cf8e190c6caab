'use client'

import { useEffect, useRef, useState, type ReactNode } from 'react'
import type { RecalledFlow, RecalledFlowProps } from './recalled-flow'

/** Fetches the form's script only when the reader is about to reach it. */
export function FlowWhenNear({ children, ...flow }: RecalledFlowProps & { children: ReactNode }) {
  const place = useRef<HTMLDivElement>(null)
  const [loaded, setLoaded] = useState<{ RecalledFlow: typeof RecalledFlow }>()

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        // If the script does not come, the link to /booking stays.
        if (entries.some((entry) => entry.isIntersecting))
          import('./recalled-flow').then(setLoaded, () => undefined)
      },
      { rootMargin: '900px' },
    )
    if (place.current) observer.observe(place.current)
    return () => observer.disconnect()
  }, [])

  return (
    <div ref={place}>
      {loaded ? <loaded.RecalledFlow {...flow} waiting={children} /> : children}
    </div>
  )
}
