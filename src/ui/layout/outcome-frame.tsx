import type { ReactNode } from 'react'

interface OutcomeFrameProps {
  icon: ReactNode
  title: string
  lead: ReactNode
  children: ReactNode
}

/** A result page: a dark band with the headline, and an overlapping card with the details. */
export function OutcomeFrame({ icon, title, lead, children }: OutcomeFrameProps) {
  return (
    <>
      <div className="on-dark relative bg-forest pt-10 pb-24 text-center sm:pt-14 print:hidden">
        <div className="lattice absolute inset-0 text-ivory/6" />
        <div className="relative page-width grid max-w-3xl justify-items-center gap-4">
          <span
            aria-hidden
            className="grid h-17 w-14 place-items-center bg-brass-light pt-3 text-forest arch"
          >
            {icon}
          </span>
          <h1 className="text-title">{title}</h1>
          <p className="max-w-xl sm:text-lg">{lead}</p>
        </div>
      </div>
      <div className="relative page-width -mt-14 max-w-3xl pb-16 sm:pb-24 print:mt-0">
        <div className="grid grid-cols-1 gap-8 rounded-3xl border border-line bg-paper p-5 shadow-lift sm:p-10 print:border-0 print:shadow-none">
          {children}
        </div>
      </div>
    </>
  )
}
