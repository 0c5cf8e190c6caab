import type { ReactNode } from 'react'

export function Group({
  title,
  advice,
  before,
  rows,
  children,
}: {
  title: string
  advice?: string
  /** Buttons above the rows, and `children` below. */
  before?: ReactNode
  rows: ReactNode[]
  children?: ReactNode
}) {
  if (rows.length === 0) return null
  return (
    <section className="desk-section" aria-label={title}>
      <h2>{title}</h2>
      {advice && <p className="quiet">{advice}</p>}
      {before && <div className="actions">{before}</div>}
      {rows}
      {children && <div className="actions">{children}</div>}
    </section>
  )
}

export const Item = ({ text, children }: { text: ReactNode; children?: ReactNode }) => (
  <article className="desk-row">
    <p>{text}</p>
    <div className="actions">{children}</div>
  </article>
)
