'use client'

import { useState, useSyncExternalStore, type ReactNode } from 'react'
import { readHistoryEntry, writeHistoryEntry } from '@/ui/controls/history-entry'

interface TreatmentFilterProps {
  /** Cards come rendered from the server, so that their words are not in the page's script. */
  groups: { category: string; cards: ReactNode[] }[]
  listClassName: string
}

const ALL = 'All'
const KEY = 'treatmentFilter'
const neverChanges = () => () => undefined

export function TreatmentFilter({ groups, listClassName }: TreatmentFilterProps) {
  const [pressed, setPressed] = useState<string>()
  // Kept in the history entry for Back, and not in the address, which would show it in logs.
  const kept = useSyncExternalStore(
    neverChanges,
    () => readHistoryEntry(KEY),
    () => null,
  )
  const group = groups.find(({ category }) => category === (pressed ?? kept))
  const chosen = group?.category ?? ALL
  const every = groups.flatMap(({ cards }) => cards)
  const shown = group?.cards ?? every

  function choose(category: string) {
    setPressed(category)
    writeHistoryEntry(KEY, category)
  }

  return (
    <>
      <div
        role="group"
        aria-label="Filter by category"
        className="mt-8 flex flex-wrap gap-2 noscript:hidden"
      >
        {[ALL, ...groups.map(({ category }) => category)].map((category) => (
          <button
            key={category}
            type="button"
            aria-pressed={category === chosen}
            onClick={() => choose(category)}
            className="min-h-11 rounded-full border border-edge bg-paper px-3.5 text-sm font-semibold text-forest transition-colors hover:bg-sage aria-pressed:border-forest aria-pressed:bg-forest aria-pressed:text-ivory sm:px-5"
          >
            {category}
          </button>
        ))}
      </div>
      <p role="status" className="mt-6 mb-3 text-sm text-muted">
        {`Showing ${shown.length} of ${every.length} treatments`}
      </p>
      <ul aria-label="Treatments" className={listClassName}>
        {shown}
      </ul>
    </>
  )
}
