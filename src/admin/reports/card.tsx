import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'

export interface Line {
  label: string
  /** Under the label. */
  note?: string
  /** The length of its bar, from 0 to 1. */
  share?: number
  cells: { text: string; href: string }[]
}

function Row({ label, note, share, cells }: Line) {
  return (
    <tr>
      <th scope="row">
        {label}
        {note && <small className="quiet">{note}</small>}
        {share !== undefined && (
          <span className="report-bar">
            <i style={{ width: `${Math.min(1, Math.max(0, share)) * 100}%` }} />
          </span>
        )}
      </th>
      {cells.map(({ text, href }) => (
        <td key={href}>
          <Link href={href} prefetch={false}>
            {text}
          </Link>
        </td>
      ))}
    </tr>
  )
}

interface TableProps {
  lines: (Line | false)[]
  total?: Line['cells']
  /** For a table with more than one column of figures. */
  headings?: string[]
}

export const Figures = ({ lines, total, headings }: TableProps) => (
  <table className="report-figures">
    {headings && (
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
    )}
    <tbody>{lines.map((line, index) => line && <Row key={index} {...line} />)}</tbody>
    {total && (
      <tfoot>
        <Row label="Total" cells={total} />
      </tfoot>
    )}
  </table>
)

/** A card with no lines is left out. */
export function Card({ title, note, ...table }: TableProps & { title: string; note?: ReactNode }) {
  if (!table.lines.some(Boolean)) return null
  return (
    <section className="report-card" aria-label={title}>
      <h3>{title}</h3>
      <Figures {...table} />
      {note && <p className="quiet">{note}</p>}
    </section>
  )
}
