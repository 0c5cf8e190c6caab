'use client'

import { Link } from '@payloadcms/ui'
import { useEffect, useRef } from 'react'

interface DeskTabsProps {
  tabs: { view: string; label: string; count: number }[]
  current: string
  date: string
}

export function DeskTabs({ tabs, current, date }: DeskTabsProps) {
  const row = useRef<HTMLElement>(null)
  // On a phone the row scrolls sideways.
  useEffect(() => {
    const tab = row.current?.querySelector<HTMLElement>('[aria-current]')
    if (row.current && tab)
      row.current.scrollLeft = tab.offsetLeft - (row.current.clientWidth - tab.offsetWidth) / 2
  }, [current])

  return (
    <nav ref={row} className="desk-tabs" aria-label="Front desk">
      {tabs.map(({ view, label, count }) => (
        <Link
          key={view}
          href={`/admin?view=${view}&date=${date}`}
          prefetch={false}
          aria-current={view === current ? 'page' : undefined}
        >
          {label}
          {count > 0 && <span className="count">{count}</span>}
        </Link>
      ))}
    </nav>
  )
}
