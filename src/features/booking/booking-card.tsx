import type { ReactNode } from 'react'

/** On a phone it runs to the edges of the screen: the calendar needs the width. */
export function BookingCard({ children }: { children: ReactNode }) {
  return (
    <div className="-mx-5 min-w-0 border-y border-line bg-paper px-5 py-7 text-ink sm:mx-0 sm:rounded-3xl sm:border sm:p-10 sm:shadow-lift">
      {children}
    </div>
  )
}
