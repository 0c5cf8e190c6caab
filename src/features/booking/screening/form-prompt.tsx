import type { ReactNode } from 'react'

/** Asks for the health form. `children` is the way to it. */
export const FormPrompt = ({ children }: { children: ReactNode }) => (
  <section className="grid gap-3 rounded-xl bg-sage p-4 sm:p-6 print:hidden">
    <h2 className="text-xl">Before your visit</h2>
    <p className="leading-snug">
      This therapy has a short health form. Answer it now, or at the clinic when you arrive.
    </p>
    {children}
  </section>
)
