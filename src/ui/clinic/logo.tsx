/** A sprig inside an arch. */
export function Logo({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 32 40" aria-hidden className={className}>
      <path d="M1 40V17C1 8 11 5 16 0c5 5 15 8 15 17v23Z" fill="currentColor" />
      <g className="fill-brass-light in-[.on-dark]:fill-forest">
        <path d="M15.4 19h1.2v16h-1.2zM16 9c3.4 3.5 3.4 7.5 0 11-3.4-3.5-3.4-7.5 0-11Z" />
        <path d="M16 26c.4-4.3 3.2-6.9 8-7-.4 4.3-3.2 6.9-8 7Zm0 0c-4.8-.1-7.6-2.7-8-7 4.8.1 7.6 2.7 8 7Zm0 6.5c.8-3.4 3.2-5.1 7-4.8-.8 3.4-3.2 5.1-7 4.8Zm0 0c-3.8.3-6.2-1.4-7-4.8 3.8-.3 6.2 1.4 7 4.8Z" />
      </g>
    </svg>
  )
}
