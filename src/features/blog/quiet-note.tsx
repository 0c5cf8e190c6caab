import type { ReactNode } from 'react'

/** Stands where the cards would be. */
export function QuietNote({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <div className="flex flex-col items-center gap-4 rounded-2xl border border-line bg-paper px-6 py-14 text-center">
      <img src="/illustrations/sprig.svg" alt="" width={160} height={40} loading="lazy" />
      <p className="font-display text-xl wrap-anywhere text-forest">{text}</p>
      {children}
    </div>
  )
}
