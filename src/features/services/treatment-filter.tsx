'use client'

import { useState, type ReactNode } from 'react'

interface TreatmentFilterProps {
  /** Cards come rendered from the server, so that their words are not in the page's script. */
  groups: { category: string; cards: ReactNode[] }[]
  listClassName: string
}

const ALL = 'All'

export function TreatmentFilter({ groups, listClassName }: TreatmentFilterProps) {
  const [chosen, setChosen] = useState(ALL)
  const every = groups.flatMap(({ cards }) => cards)
  const shown = groups.find(({ category }) => category === chosen)?.cards ?? every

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
            onClick={() => setChosen(category)}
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
