import {
  describeCounts,
  describeRemark,
  FIELD_LABELS,
  REGISTER_FIELDS,
  TABLE_LABELS,
  type RegisterField,
  type TableReport,
} from '@/domain/import/report'
import { saveFile } from '@/ui/controls/save-file'

interface Props {
  table: TableReport
  applied: boolean
  /** The owner's corrections, which show before the new preview has come. */
  chosen: Record<string, RegisterField>
  onMatch: (heading: string, field: RegisterField) => void
}

export function TableCard({ table, applied, chosen, onMatch }: Props) {
  const { name, kind, problem, columns, notes, reasons, refusedFile } = table
  // Until the question about dates is answered, each row with such a date counts as refused.
  const isSettled = applied || !table.ambiguousDate
  return (
    <article className="import-table" aria-label={name}>
      <header>
        <h3>{kind ? TABLE_LABELS[kind] : 'Not imported'}</h3>
        <p className="quiet">{name}</p>
      </header>
      {problem && <p className="mistake">{problem}</p>}
      {isSettled && !problem && kind && (
        <p className="import-table__counts">{describeCounts(table, applied)}</p>
      )}
      {!applied && columns.length > 0 && (
        <div className="import-columns">
          {columns.map(({ heading, field, example }) => (
            <label key={heading}>
              <span>
                <bdi>{heading}</bdi> <bdi className="quiet">{example}</bdi>
              </span>
              <select
                className="plain-control"
                value={Object.hasOwn(chosen, heading) ? chosen[heading] : field}
                onChange={({ target }) =>
                  onMatch(heading, REGISTER_FIELDS[target.selectedIndex] ?? field)
                }
              >
                {REGISTER_FIELDS.map((each) => (
                  <option key={each} value={each}>
                    {FIELD_LABELS[each]}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
      )}
      {isSettled && notes.length + reasons.length > 0 && (
        <ul>
          {notes.map((note) => (
            <li key={note.text}>{describeRemark(note)}</li>
          ))}
          {reasons.map((reason) => (
            <li key={reason.text} className="mistake">
              Refused. {describeRemark(reason)}
            </li>
          ))}
        </ul>
      )}
      {isSettled && refusedFile && (
        <div className="actions">
          <button
            type="button"
            onClick={() => saveFile(refusedFile.name, 'text/csv', refusedFile.csv)}
          >
            Download the refused rows
          </button>
        </div>
      )}
    </article>
  )
}
