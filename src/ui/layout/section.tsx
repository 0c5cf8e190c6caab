import clsx from 'clsx'
import type { ReactNode } from 'react'

const TONES = { ivory: '', parchment: 'bg-parchment', sage: 'bg-sage', forest: 'on-dark bg-forest' }

interface SectionProps {
  id?: string
  tone?: keyof typeof TONES
  className?: string
  children: ReactNode
}

/** One full-width band of a page. */
export function Section({ id, tone = 'ivory', className, children }: SectionProps) {
  return (
    <section
      id={id}
      className={clsx('relative py-14 sm:py-24 [&_:is(h3,p)]:wrap-anywhere', TONES[tone])}
    >
      {tone === 'forest' && <div className="lattice absolute inset-0 text-ivory/5" />}
      <div className={clsx('relative page-width', className)}>{children}</div>
    </section>
  )
}

interface SectionHeadingProps {
  eyebrow?: string | null
  title: ReactNode
  className?: string
  children?: ReactNode
}

export function SectionHeading({ eyebrow, title, className, children }: SectionHeadingProps) {
  return (
    <div className={clsx('max-w-2xl wrap-anywhere', className)}>
      {eyebrow && <p className="eyebrow mb-3">{eyebrow}</p>}
      {title && <h2 className="text-title">{title}</h2>}
      {children && <p className="mt-4 text-muted in-[.on-dark]:text-sage sm:text-lg">{children}</p>}
    </div>
  )
}
