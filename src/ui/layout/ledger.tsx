import type { Point } from '@/content/catalogue/therapy-copy'

/** Ruled rows, each a short title and its explanation. */
export function Ledger({ points }: { points: Point[] }) {
  return (
    <dl className="divide-y divide-brass/40 border-y border-brass/40 wrap-anywhere">
      {points.map(({ title, text }, index) => (
        <div
          key={index}
          className="grid items-baseline gap-x-8 gap-y-1 py-5 sm:grid-cols-[2fr_3fr]"
        >
          <dt className="font-display text-xl text-balance text-forest in-[.on-dark]:text-ivory">
            {title}
          </dt>
          <dd className="text-pretty text-muted in-[.on-dark]:text-sage">{text}</dd>
        </div>
      ))}
    </dl>
  )
}
