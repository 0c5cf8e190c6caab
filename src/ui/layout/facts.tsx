import type { ReactNode } from 'react'

/** Labelled values, one to a line, as on a receipt. An empty one is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <dl className="divide-y divide-line">
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label} className="flex justify-between gap-5 py-2">
              <dt className="shrink-0 text-muted">{label}</dt>
              <dd className="text-right font-semibold wrap-anywhere">
                <bdi>{value}</bdi>
              </dd>
            </div>
          ),
      )}
    </dl>
  )
}
