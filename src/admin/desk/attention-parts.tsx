import type { ReactNode } from 'react'
import { PatientAlert } from '@/admin/patients/patient-alert'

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

interface ItemProps {
  text: ReactNode
  alert?: string | null
  children?: ReactNode
}

export const Item = ({ text, alert, children }: ItemProps) => (
  <article className="desk-row">
    <p>
      {text}
      <PatientAlert alert={alert} />
    </p>
    <div className="actions">{children}</div>
  </article>
)
