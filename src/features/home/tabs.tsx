'use client'

import { useId, useState, type KeyboardEvent, type ReactNode } from 'react'

interface TabsProps {
  label: string
  tabs: { title: string; panel: ReactNode }[]
}

/** Without JavaScript the panels follow one another. */
export function Tabs({ label, tabs }: TabsProps) {
  const id = useId()
  const [{ current, turns }, setState] = useState({ current: 0, turns: 0 })

  function choose(index: number) {
    if (index !== current) setState({ current: index, turns: turns + 1 })
  }

  function moveByKey(event: KeyboardEvent) {
    const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key]
    if (wanted === undefined) return
    event.preventDefault()
    const index = (wanted + tabs.length) % tabs.length
    choose(index)
    document.getElementById(`${id}tab${index}`)?.focus()
  }

  return (
    <div>
      <div
        role="tablist"
        aria-label={label}
        onKeyDown={moveByKey}
        className="mb-4 grid auto-cols-fr grid-flow-col border-b border-line noscript:hidden"
      >
        {tabs.map(({ title }, index) => (
          <button
            key={index}
            type="button"
            role="tab"
            id={`${id}tab${index}`}
            aria-selected={index === current}
            aria-controls={`${id}panel${index}`}
            tabIndex={index === current ? 0 : -1}
            onClick={() => choose(index)}
            className="-mb-px min-h-12 border-b-3 border-transparent px-1 py-2 leading-tight font-semibold wrap-anywhere text-muted hover:text-forest aria-selected:border-leaf aria-selected:text-forest max-sm:text-sm"
          >
            {title}
          </button>
        ))}
      </div>
      {tabs.map(({ panel }, index) => (
        <div
          // A new React key at each tab change stops a video that was playing.
          key={`${index}-${turns}`}
          role="tabpanel"
          id={`${id}panel${index}`}
          aria-labelledby={`${id}tab${index}`}
          className={index === current ? undefined : 'mt-4 hidden noscript:block'}
        >
          {panel}
        </div>
      ))}
    </div>
  )
}
